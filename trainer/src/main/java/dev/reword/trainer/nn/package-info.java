/** Layers, written once for both PyTorch and the exporter. */
@NullMarked
package dev.reword.trainer.nn;

import org.jspecify.annotations.NullMarked;
