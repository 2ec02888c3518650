package dev.reword.exporter;

import dev.reword.trainer.nn.Tensor;
import java.util.random.RandomGenerator;

/** A matrix rounded to whole numbers, with a scale for each row. */
final class Quantized {
  /** For tables that are only looked up. */
  static final int FULL_RANGE = 127;

  /**
   * For weights that are multiplied. Without VNNI, a CPU adds two products of an unsigned byte and
   * a weight in 16 bits, and 2 × 255 × 64 is the most that fits.
   */
  static final int SAFE_RANGE = 63;

  private final Tensor levels;
  private final Tensor scales;

  Quantized(Tensor matrix, int range) {
    levels = Tensor.zeros(matrix.shape());
    scales = Tensor.zeros(matrix.rows());
    for (int row = 0; row < matrix.rows(); row++) {
      float[] values = matrix.row(row);
      scales.data()[row] = Math.max(Float.MIN_NORMAL * range, largest(values)) / range;
      for (int i = 0; i < values.length; i++) {
        levels.data()[row * values.length + i] = Math.round(values[i] / scales.data()[row]);
      }
    }
  }

  Tensor levels() {
    return levels;
  }

  Tensor scales() {
    return scales;
  }

  /** Packs whole numbers into signed bytes. */
  static byte[] pack(Tensor levels) {
    byte[] bytes = new byte[levels.data().length];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) levels.data()[i];
    }
    return bytes;
  }

  /** Undoes {@link #pack}. */
  static Tensor unpack(byte[] bytes, long[] shape) {
    Tensor levels = Tensor.zeros(shape);
    for (int i = 0; i < bytes.length; i++) {
      levels.data()[i] = bytes[i];
    }
    return levels;
  }

  /**
   * Moves each level by less than half, at random, but for a row's largest, which sets its scale. A
   * weight that starts exactly on a level would be rounded back to it after a little training.
   * Dithered, it crosses to the next with a chance that matches how far it has moved.
   */
  static Tensor dithered(Tensor levels, RandomGenerator random) {
    Tensor moved = levels.times(1);
    int columns = levels.columns();
    for (int row = 0; row < levels.rows(); row++) {
      float[] values = levels.row(row);
      float largest = largest(values);
      for (int i = 0; i < columns; i++) {
        boolean isFree = Math.abs(values[i]) < largest;
        moved.data()[row * columns + i] += isFree ? random.nextFloat(-0.499f, 0.499f) : 0;
      }
    }
    return moved;
  }

  private static float largest(float[] values) {
    float largest = 0;
    for (float value : values) {
      largest = Math.max(largest, Math.abs(value));
    }
    return largest;
  }

  /** Returns the matrix that some levels and their rows' scales stand for. */
  static Tensor restore(Tensor levels, Tensor scales) {
    Tensor matrix = Tensor.zeros(levels.shape());
    int columns = levels.columns();
    for (int i = 0; i < matrix.data().length; i++) {
      matrix.data()[i] = levels.data()[i] * scales.data()[i / columns];
    }
    return matrix;
  }
}
