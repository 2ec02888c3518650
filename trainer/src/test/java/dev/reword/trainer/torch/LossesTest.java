package dev.reword.trainer.torch;

import static org.junit.jupiter.api.Assertions.assertEquals;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Two positions, and two words: w_0 = (1, 0) and w_1 = (0, 2). The targets are w_0, then w_1. */
class LossesTest {
  private static final Shape TWO_POSITIONS = new Shape(1, 2, 2);

  private final NDManager manager = NDManager.newBaseManager("PyTorch");
  private final NDArray words = manager.create(new float[][] {{1, 0}, {0, 2}});
  private final NDArray clean = words.reshape(TWO_POSITIONS);
  private final NDArray targets = manager.create(new long[][] {{0, 1}});

  @AfterEach
  void close() {
    manager.close();
  }

  private float disambiguation(float signal, float... timeVector) {
    return Losses.disambiguation(
            clean, manager.create(signal), manager.create(timeVector), words, targets)
        .getFloat();
  }

  @Test
  void meanSquaredError() {
    NDArray estimate = manager.create(new float[] {0, 0, 3, 1}, TWO_POSITIONS);
    assertEquals((1 + 0 + 9 + 1) / 4.0, Losses.meanSquaredError(clean, estimate).getFloat(), 1e-6);
  }

  @Test
  void rounding() {
    // The logits are (1, 0) and (0, 4): (ln(1 + e^−1) + ln(1 + e^−4)) ÷ 2.
    assertEquals(0.165706, Losses.rounding(clean, words, targets).getFloat(), 1e-6);
  }

  @Test
  void disambiguation() {
    // The inputs are (0.5, 1) and (0, 2), so the logits (0.5, 2) and (0, 4).
    // (ln(1 + e^1.5) + ln(1 + e^−4)) ÷ 2.
    assertEquals(0.859782, disambiguation(0.5f, 0, 1), 1e-6);
  }

  @Test
  void disambiguationAtTimeZeroIsRounding() {
    assertEquals(Losses.rounding(clean, words, targets).getFloat(), disambiguation(1, 0, 0), 1e-7);
  }

  @Test
  void contrastive() {
    // The cosines are (1, 0.6) and (0, 0.8); with τ = 0.2, (ln(1 + e^−2) + ln(1 + e^−4)) ÷ 2.
    NDArray others = manager.create(new float[][] {{2, 0}, {3, 4}});
    assertEquals(0.072539, Losses.contrastive(words, others, 0.2).getFloat(), 1e-6);
  }

  @Test
  void length() {
    NDArray scores = manager.create(new float[] {.5f, .5f, .75f, .25f}, TWO_POSITIONS).log();
    assertEquals(Math.log(8) / 2, Losses.crossEntropy(scores, targets).getFloat(), 1e-6);
  }

  @Test
  void pointerAddsUpTheSlotsThatSpellTheTarget() {
    // The probabilities are (1/8, 2/8, 5/8) and (1/4, 1/4, 2/4).
    NDArray logits = manager.create(new float[] {1, 2, 5, 1, 1, 2}, new Shape(1, 2, 3)).log();
    NDArray slots = manager.create(new long[] {0, 2, 1, 2}, TWO_POSITIONS);
    NDArray spells = manager.create(new float[] {1, 1, 0, 1}, TWO_POSITIONS);
    assertEquals(
        -(Math.log(6 / 8.0) + Math.log(2 / 4.0)) / 2,
        Losses.pointer(logits, slots, spells).getFloat(),
        1e-6);
  }
}
