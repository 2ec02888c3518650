/** Words, tokens, layout and the spans that must be kept. */
@NullMarked
package dev.reword.text;

import org.jspecify.annotations.NullMarked;
