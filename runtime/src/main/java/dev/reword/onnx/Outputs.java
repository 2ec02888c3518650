package dev.reword.onnx;

import java.util.HashMap;
import java.util.Map;

/** The named results of running a network, still in the engine's memory. */
public interface Outputs extends AutoCloseable {
  /** Copies out a tensor of floats, in row-major order. */
  float[] floats(String name);

  /** Copies out a tensor of integers, in row-major order. */
  long[] integers(String name);

  /** Copies out every tensor, with its shape. */
  Feed copy();

  /** Returns the tensors in the engine's own form, for a later pass to read without copying. */
  default Map<String, ?> tensors() {
    return Map.of();
  }

  /** Returns these results with those of a step, whose names gain "previous_". It owns neither. */
  default Outputs after(Outputs step) {
    Map<String, Object> both = new HashMap<>(tensors());
    step.tensors().forEach((name, tensor) -> both.put("previous_" + name, tensor));
    return new Lent(this, both);
  }

  @Override
  void close();

  /** A view of results, with further tensors for a pass to read. */
  record Lent(Outputs own, Map<String, ?> tensors) implements Outputs {
    @Override
    public float[] floats(String name) {
      return own.floats(name);
    }

    @Override
    public long[] integers(String name) {
      return own.integers(name);
    }

    @Override
    public Feed copy() {
      return own.copy();
    }

    @Override
    public void close() {}
  }
}
