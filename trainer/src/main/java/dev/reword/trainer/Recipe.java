package dev.reword.trainer;

import dev.reword.RewordException;

/**
 * The settings of a training run that a resumed run must share.
 *
 * @param seed decides the starting weights, the batches and the noise
 * @param batchTokens about how many source tokens make a batch
 * @param learningRate the peak rate
 * @param disambiguation whether the disambiguation loss is added
 * @param bothWays whether each pair is also learned from target to source
 * @param data the name and SHA-256 of the training file
 * @param start what the weights started from
 */
public record Recipe(
    long seed,
    int batchTokens,
    double learningRate,
    boolean disambiguation,
    boolean bothWays,
    String data,
    String start) {
  /** Checks the ranges. */
  public Recipe {
    if (batchTokens < 1 || !(learningRate > 0)) {
      throw new RewordException("the batch size and the learning rate must be positive");
    }
  }
}
