/** Computes layers and updates weights on PyTorch. */
@NullMarked
package dev.reword.trainer.torch;

import org.jspecify.annotations.NullMarked;
