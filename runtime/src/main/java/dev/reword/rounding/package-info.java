/** Turns a network's candidates into sentences. */
@NullMarked
package dev.reword.rounding;

import org.jspecify.annotations.NullMarked;
