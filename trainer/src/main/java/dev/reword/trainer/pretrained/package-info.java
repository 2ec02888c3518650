/** Pretrained BERT models. */
@NullMarked
package dev.reword.trainer.pretrained;

import org.jspecify.annotations.NullMarked;
