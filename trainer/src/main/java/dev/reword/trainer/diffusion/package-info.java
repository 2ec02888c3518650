/** The diffusion network and its objective. */
@NullMarked
package dev.reword.trainer.diffusion;

import org.jspecify.annotations.NullMarked;
