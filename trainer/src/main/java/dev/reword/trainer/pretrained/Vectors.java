package dev.reword.trainer.pretrained;

import static dev.reword.meaning.Embeddings.dot;

import dev.reword.trainer.nn.Tensor;
import java.util.random.RandomGenerator;

/** The little linear algebra that preparing word vectors needs, and that DJL does not offer. */
public final class Vectors {
  private static final int ITERATIONS = 30;

  private Vectors() {}

  /** Returns the Euclidean length. */
  public static double norm(float[] vector) {
    return Math.sqrt(dot(vector, vector));
  }

  /** Adds a multiple of one vector to another. */
  public static void add(float[] sum, float[] vector, double factor) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += (float) factor * vector[i];
    }
  }

  /** Returns the mean of a matrix's rows. */
  public static float[] mean(Tensor matrix) {
    float[] mean = new float[matrix.columns()];
    for (int row = 0; row < matrix.rows(); row++) {
      add(mean, matrix.row(row), 1.0 / matrix.rows());
    }
    return mean;
  }

  /** Scales each row, in place, to length √columns. */
  public static Tensor normaliseRows(Tensor matrix) {
    int columns = matrix.columns();
    for (int row = 0; row < matrix.rows(); row++) {
      float scale = (float) (Math.sqrt(columns) / norm(matrix.row(row)));
      for (int i = row * columns; i < (row + 1) * columns; i++) {
        matrix.data()[i] *= scale;
      }
    }
    return matrix;
  }

  /**
   * Projects rows on the leading principal components of a sample of them. Any beyond their width
   * are zero.
   */
  public static Tensor principalComponents(
      Tensor rows, Tensor sample, int components, RandomGenerator random) {
    int width = rows.columns();
    float[] mean = mean(sample);
    float[][] covariance = new float[width][width];
    for (int row = 0; row < sample.rows(); row++) {
      float[] centred = sample.row(row);
      add(centred, mean, -1);
      for (int i = 0; i < width; i++) {
        add(covariance[i], centred, centred[i]);
      }
    }
    float[][] axes = leadingEigenvectors(covariance, Math.min(components, width), random);
    Tensor reduced = Tensor.zeros(rows.rows(), components);
    for (int row = 0; row < rows.rows(); row++) {
      float[] centred = rows.row(row);
      add(centred, mean, -1);
      for (int i = 0; i < axes.length; i++) {
        reduced.data()[row * components + i] = (float) dot(centred, axes[i]);
      }
    }
    return reduced;
  }

  /** Power iteration, each vector kept orthogonal to those before it. */
  private static float[][] leadingEigenvectors(
      float[][] matrix, int count, RandomGenerator random) {
    float[][] axes = new float[count][matrix.length];
    for (int axis = 0; axis < count; axis++) {
      for (int i = 0; i < matrix.length; i++) {
        axes[axis][i] = (float) random.nextGaussian();
      }
      for (int iteration = 0; iteration < ITERATIONS; iteration++) {
        float[] next = axes[axis].clone();
        for (int i = 0; i < matrix.length; i++) {
          add(next, matrix[i], axes[axis][i]);
        }
        for (int earlier = 0; earlier < axis; earlier++) {
          add(next, axes[earlier], -dot(next, axes[earlier]));
        }
        axes[axis] = new float[matrix.length];
        add(axes[axis], next, 1 / norm(next));
      }
    }
    return axes;
  }
}
