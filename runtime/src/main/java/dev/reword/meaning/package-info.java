/** Judges whether a rewording means what its original does. */
@NullMarked
package dev.reword.meaning;

import org.jspecify.annotations.NullMarked;
