package dev.reword.trainer.nn;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Floats in row-major order, on the Java heap. The arrays are shared, not copied. */
public final class Tensor {
  private final long[] shape;
  private final float[] data;

  /** Wraps values that fill the shape. */
  public Tensor(float[] data, long... shape) {
    if (data.length != count(shape)) {
      throw new IllegalArgumentException(data.length + " values for " + Arrays.toString(shape));
    }
    this.shape = shape;
    this.data = data;
  }

  /** Returns a tensor of zeros. */
  public static Tensor zeros(long... shape) {
    return new Tensor(new float[count(shape)], shape);
  }

  /** Reads little-endian floats. */
  public static Tensor read(ByteBuffer bytes, long... shape) {
    float[] data = new float[bytes.remaining() / Float.BYTES];
    bytes.order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(data);
    return new Tensor(data, shape);
  }

  private static int count(long[] shape) {
    return Math.toIntExact(Arrays.stream(shape).reduce(1, (a, b) -> a * b));
  }

  /** Returns the size of each axis. */
  public long[] shape() {
    return shape;
  }

  /** Returns the values. */
  public float[] data() {
    return data;
  }

  /** Returns the size of the first axis. */
  public int rows() {
    return (int) shape[0];
  }

  /** Returns the number of values in a row. */
  public int columns() {
    return data.length / rows();
  }

  /** Returns a copy of one row. */
  public float[] row(int row) {
    return Arrays.copyOfRange(data, row * columns(), (row + 1) * columns());
  }

  /** Returns a copy of the given rows, in the given order. */
  public Tensor select(int... rows) {
    long[] selectedShape = shape.clone();
    selectedShape[0] = rows.length;
    Tensor selected = zeros(selectedShape);
    for (int i = 0; i < rows.length; i++) {
      System.arraycopy(data, rows[i] * columns(), selected.data, i * columns(), columns());
    }
    return selected;
  }

  /** Returns a copy of the first rows. */
  public Tensor head(int rows) {
    return select(IntStream.range(0, rows).toArray());
  }

  /** Returns a copy of this matrix with rows and columns exchanged. */
  public Tensor transposed() {
    int columns = columns();
    Tensor transposed = zeros(columns, rows());
    for (int i = 0; i < data.length; i++) {
      transposed.data[i % columns * rows() + i / columns] = data[i];
    }
    return transposed;
  }

  /** Returns a copy with every value multiplied. */
  public Tensor times(float factor) {
    Tensor scaled = zeros(shape);
    for (int i = 0; i < data.length; i++) {
      scaled.data[i] = data[i] * factor;
    }
    return scaled;
  }

  /** Returns the values as little-endian bytes. */
  public byte[] bytes() {
    ByteBuffer bytes = ByteBuffer.allocate(data.length * Float.BYTES);
    bytes.order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().put(data);
    return bytes.array();
  }
}
