/** What every module needs of the machine: safe writing, and no stray network calls. */
@NullMarked
package dev.reword.system;

import org.jspecify.annotations.NullMarked;
