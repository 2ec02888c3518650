package dev.reword.trainer.nn;

import java.util.Map;

/** A part of a network that runs on its own, and becomes one graph of a bundle. */
@FunctionalInterface
public interface Pass {
  /** Returns the pass's outputs by name. */
  Map<String, Value> apply(Inputs in);
}
