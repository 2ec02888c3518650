/** The papers' baseline, which writes one token after another. */
@NullMarked
package dev.reword.autoregressive;

import org.jspecify.annotations.NullMarked;
