/** The diffusion paper's two diagnostics, and their pictures. */
@NullMarked
package dev.reword.benchmarks.studies;

import org.jspecify.annotations.NullMarked;
