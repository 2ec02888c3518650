package dev.reword.trainer.nn;

import org.jspecify.annotations.Nullable;

/**
 * A tensor in a forward pass. Networks are written once against this interface: PyTorch computes
 * it, and the exporter records it as a graph. Arithmetic broadcasts as in NumPy.
 */
public interface Value {
  /** Adds cell by cell. */
  Value plus(Value other);

  /** Adds a constant to integers. */
  Value plus(int constant);

  /** Subtracts cell by cell. */
  Value minus(Value other);

  /** Multiplies cell by cell. */
  Value times(Value other);

  /** Divides cell by cell. */
  Value over(Value other);

  /** Multiplies floats by a constant. */
  Value times(float constant);

  /** Caps integers. */
  Value atMost(int limit);

  /** Returns the float 1 where two integers are equal, and 0 elsewhere. */
  Value matches(Value other);

  /** Returns this · weightᵀ + bias, for a weight of shape [out, in]. It may run in int8. */
  Value linear(Parameter weight, @Nullable Parameter bias);

  /** Returns this · table: the table's rows, mixed by these weights. It always runs in floats. */
  Value mix(Parameter table);

  /** Returns the rows of a table that these integers name. */
  Value lookup(Parameter table);

  /** Multiplies the matrices in the last two axes. */
  Value matmul(Value other);

  /** Multiplies by the other's transposed matrices: the dot products of their rows. */
  Value dot(Value other);

  /** Applies the exact GELU. */
  Value gelu();

  /** Normalises the last axis to probabilities. */
  Value softmax();

  /** Normalises the last axis to log probabilities. */
  Value logSoftmax();

  /** Adds another tensor of the same [batch, length, width] shape, and normalises the layer. */
  Value addAndNormalise(Value other, Parameter gain, Parameter bias);

  /**
   * Multi-head attention of these queries. All three have shape [batch, length, width].
   *
   * @param causal whether a position sees only itself and those before it
   */
  Value attend(Value keys, Value values, int heads, boolean causal);

  /** Averages [batch, length, width] over its length, to [batch, 1, width]. */
  Value mean();

  /** Returns the Euclidean length along the last axis, which stays with size 1. */
  Value norm();

  /** Joins along the last axis. */
  Value concat(Value other);

  /** Joins along axis 1. */
  Value append(Value other);

  /** Keeps the cells of the last axis from {@code start} up to, not including, {@code end}. */
  Value slice(int start, int end);

  /** Moves everything one place along axis 1, filling the first place with zero. */
  Value delay();

  /** Swaps an axis with the next one. */
  Value swap(int axis);

  /** Inserts an axis of size 1. */
  Value expand(int axis);

  /** Reshapes to [the other's batch size, whatever fits, the size of this one's last axis]. */
  Value regroup(Value other);

  /** Reshapes to the other's shape. */
  Value shapedLike(Value other);

  /** Reshapes to the other's shape, followed by this one's last axis. */
  Value unfold(Value other);

  /** Returns the integers 0, 1, … that number the places along an axis. */
  Value positions(int axis);

  /** Returns the size of an axis, as an integer scalar. */
  Value size(int axis);

  /** Returns the places of the k largest cells of the last axis, largest first. */
  Value top(int k);

  /** Picks cells along an axis by place. The other axes have the same sizes. */
  Value take(Value places, int axis);

  /** Puts the integers 0 … count − 1 in front of each row of this integer matrix. */
  Value afterRange(int count);
}
