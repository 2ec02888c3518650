/** Writes networks as ONNX graphs, in bundles. */
@NullMarked
package dev.reword.exporter;

import org.jspecify.annotations.NullMarked;
