package dev.reword.trainer.nn;

import static java.util.Objects.requireNonNull;

import java.util.Map;

/** The named tensors that a pass may read. A pass asks only for those that it needs. */
@FunctionalInterface
public interface Inputs {
  /** Returns the tensor of this name. */
  Value get(String name);

  /** Reads from a map. */
  static Inputs of(Map<String, ? extends Value> values) {
    return name -> requireNonNull(values.get(name), name);
  }
}
