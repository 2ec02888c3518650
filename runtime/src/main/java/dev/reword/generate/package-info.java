/** Takes texts through a generator: splitting, batching, search and ranking. */
@NullMarked
package dev.reword.generate;

import org.jspecify.annotations.NullMarked;
