/** Reads and verifies bundles. */
@NullMarked
package dev.reword.bundle;

import org.jspecify.annotations.NullMarked;
