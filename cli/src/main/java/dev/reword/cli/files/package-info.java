/** The file formats of the command line. */
@NullMarked
package dev.reword.cli.files;

import org.jspecify.annotations.NullMarked;
