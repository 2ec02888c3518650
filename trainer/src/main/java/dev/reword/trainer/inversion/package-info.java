/** The text encoder, its inverter and their objectives. */
@NullMarked
package dev.reword.trainer.inversion;

import org.jspecify.annotations.NullMarked;
