/** The training loop and its checkpoints. */
@NullMarked
package dev.reword.trainer;

import org.jspecify.annotations.NullMarked;
