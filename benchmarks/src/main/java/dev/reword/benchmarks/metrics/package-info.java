/** Measures of rewordings, computed as their usual Python originals do. */
@NullMarked
package dev.reword.benchmarks.metrics;

import org.jspecify.annotations.NullMarked;
