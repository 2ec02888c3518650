package dev.reword.trainer;

import dev.reword.RewordException;
import org.jspecify.annotations.Nullable;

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
 * @param contrast how the encoder is fine-tuned first, if it is
 */
public record Recipe(
    long seed,
    int batchTokens,
    double learningRate,
    boolean disambiguation,
    boolean bothWays,
    String data,
    String start,
    @Nullable Contrast contrast) {
  /**
   * How an inversion model's encoder is fine-tuned by SimCSE, before its inverter is trained.
   *
   * @param steps how many updates
   * @param temperature τ
   */
  public record Contrast(long steps, double temperature) {
    /** Checks the ranges. */
    public Contrast {
      if (steps < 1 || !(temperature > 0)) {
        throw new RewordException("the encoder's steps and tau must be positive");
      }
    }
  }

  /** Checks the ranges. */
  public Recipe {
    if (batchTokens < 1 || !(learningRate > 0)) {
      throw new RewordException("the batch size and the learning rate must be positive");
    }
  }
}
