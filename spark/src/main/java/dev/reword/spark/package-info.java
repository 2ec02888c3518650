/** Rewords a corpus on Spark. */
@NullMarked
package dev.reword.spark;

import org.jspecify.annotations.NullMarked;
