/** The command line. */
@NullMarked
package dev.reword.cli;

import org.jspecify.annotations.NullMarked;
