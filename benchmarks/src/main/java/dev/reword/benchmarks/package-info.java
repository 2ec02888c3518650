/** Times models. */
@NullMarked
package dev.reword.benchmarks;

import org.jspecify.annotations.NullMarked;
