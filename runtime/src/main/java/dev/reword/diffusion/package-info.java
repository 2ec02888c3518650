/** Samples from a diffusion model. */
@NullMarked
package dev.reword.diffusion;

import org.jspecify.annotations.NullMarked;
