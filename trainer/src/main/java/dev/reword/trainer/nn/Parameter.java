package dev.reword.trainer.nn;

import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A named weight of a network. Its values live elsewhere: in PyTorch, a checkpoint or a graph.
 *
 * @param name its key in checkpoints and bundles
 * @param shape the size of each axis
 * @param pace what its learning rate is multiplied by; 0 freezes it
 * @param start how it is first filled
 */
public record Parameter(String name, List<Long> shape, float pace, Start start) {
  /** Gives the first value of each cell. */
  @FunctionalInterface
  public interface Start {
    /** Returns the value of the cell with this row-major index. */
    double value(int index, RandomGenerator random);

    /** Draws from a normal distribution around zero. */
    static Start normal(double deviation) {
      return (index, random) -> deviation * random.nextGaussian();
    }

    /** Fills with one value. */
    static Start constant(double value) {
      return (index, random) -> value;
    }
  }

  /** Returns this parameter with another pace. */
  public Parameter paced(float newPace) {
    return new Parameter(name, shape, newPace, start);
  }

  Tensor zeros() {
    return Tensor.zeros(shape.stream().mapToLong(Long::longValue).toArray());
  }

  /** Returns fresh starting values. */
  public Tensor initial(RandomGenerator random) {
    Tensor tensor = zeros();
    float[] data = tensor.data();
    for (int i = 0; i < data.length; i++) {
      data[i] = (float) start.value(i, random);
    }
    return tensor;
  }
}
