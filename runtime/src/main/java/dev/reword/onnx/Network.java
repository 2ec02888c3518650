package dev.reword.onnx;

import org.jspecify.annotations.Nullable;

/** A model's passes, on whichever engine. docs/bundles.md lists their inputs and outputs. */
@FunctionalInterface
public interface Network {
  /**
   * Runs a pass, named as its file in a bundle. Tensors that it does not ask for are ignored.
   *
   * @param earlier the results of another pass, to be read without copying
   */
  Outputs run(String pass, Feed feed, @Nullable Outputs earlier);

  /** Tells whether a step's pass takes several steps, given their tensors one after another. */
  default boolean loops() {
    return false;
  }
}
