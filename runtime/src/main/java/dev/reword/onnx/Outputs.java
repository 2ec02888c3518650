package dev.reword.onnx;

/** The named results of running a network, still in the engine's memory. */
public interface Outputs extends AutoCloseable {
  /** Copies out a tensor of floats, in row-major order. */
  float[] floats(String name);

  /** Copies out a tensor of integers, in row-major order. */
  long[] integers(String name);

  @Override
  void close();
}
