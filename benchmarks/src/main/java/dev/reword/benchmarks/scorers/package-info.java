/** The measures that run a pretrained model. */
@NullMarked
package dev.reword.benchmarks.scorers;

import org.jspecify.annotations.NullMarked;
