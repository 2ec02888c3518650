/** Runs graphs on ONNX Runtime. */
@NullMarked
package dev.reword.onnx;

import org.jspecify.annotations.NullMarked;
