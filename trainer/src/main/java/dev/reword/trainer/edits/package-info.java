/** The network that diffuses edits, and how its table of edits is learned from pairs. */
@NullMarked
package dev.reword.trainer.edits;

import org.jspecify.annotations.NullMarked;
