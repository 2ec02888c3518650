/** Training pairs, their vocabulary and their batches. */
@NullMarked
package dev.reword.trainer.data;

import org.jspecify.annotations.NullMarked;
