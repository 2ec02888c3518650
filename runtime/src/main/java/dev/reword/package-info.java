/** The public API: {@link dev.reword.Reword}, its options and its results. */
@NullMarked
package dev.reword;

import org.jspecify.annotations.NullMarked;
