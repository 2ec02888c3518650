/** Diffusion over edits: each place of a text is kept, or changed by an entry of a table. */
@NullMarked
package dev.reword.edits;

import org.jspecify.annotations.NullMarked;
