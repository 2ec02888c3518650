/** Samples from an inversion model. */
@NullMarked
package dev.reword.inversion;

import org.jspecify.annotations.NullMarked;
