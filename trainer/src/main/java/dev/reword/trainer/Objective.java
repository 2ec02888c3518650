package dev.reword.trainer;

import ai.djl.ndarray.NDArray;
import dev.reword.trainer.torch.Torch;
import java.util.Map;
import java.util.random.RandomGenerator;

/** What the training loop minimises. */
@FunctionalInterface
public interface Objective {
  /**
   * Draws a batch and returns its loss terms by name, as scalars to be added up. The result depends
   * on the weights and the random numbers alone, which is what makes resuming exact.
   */
  Map<String, NDArray> losses(Torch torch, RandomGenerator random);
}
