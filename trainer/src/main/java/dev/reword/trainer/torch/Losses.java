package dev.reword.trainer.torch;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import dev.reword.trainer.nn.Pointer;
import dev.reword.trainer.nn.Value;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.LongStream;

/** The terms of the training objective, each a mean over positions. */
public final class Losses {
  /** Taken from a score, this removes it from a sum of exponentials. */
  private static final float EXCLUDED = 1e4f;

  private Losses() {}

  /** The denoising loss: the mean squared error between z_0 and ẑ_0. */
  public static NDArray meanSquaredError(NDArray clean, NDArray estimate) {
    return clean.sub(estimate).square().mean();
  }

  /** The rounding loss: cross-entropy over ⟨z_0, w_l⟩, for z_0 [N, L, E] and w [V, E]. */
  public static NDArray rounding(NDArray clean, NDArray words, NDArray targets) {
    return crossEntropy(clean.matMul(words.transpose()).logSoftmax(2), targets);
  }

  /**
   * The disambiguation loss, equation 3 with t′ = 0: cross-entropy over ⟨√ᾱ_t z_0 + u_t, w_l⟩. As
   * the paper defines u_0 = 0 and ᾱ_0 = 1, the second vector is w_l itself.
   */
  public static NDArray disambiguation(
      NDArray clean, NDArray signal, NDArray timeVectors, NDArray words, NDArray targets) {
    return rounding(clean.mul(signal).add(timeVectors), words, targets);
  }

  /** SimCSE's loss for two sides [N, D]: each text must pick its own pair by cosine ÷ τ. */
  public static NDArray contrastive(NDArray left, NDArray right, double temperature) {
    NDArray cosines = left.normalize(2, 1, 1e-12).matMul(right.normalize(2, 1, 1e-12).transpose());
    NDArray scores = TorchValue.scale(cosines, (float) (1 / temperature)).logSoftmax(1);
    NDArray own = left.getManager().create(LongStream.range(0, left.size(0)).toArray());
    return crossEntropy(scores.expandDims(0), own.expandDims(0));
  }

  /** The cross-entropy of a text's words [N, L]: each alone, and each given the one before it. */
  public static Map<String, NDArray> words(Pointer.Slots prediction, Value text) {
    Map<String, NDArray> losses = new LinkedHashMap<>();
    losses.put("word", spelled(prediction.logits(), prediction, text));
    losses.put("link", linked(prediction, text));
    return losses;
  }

  /** The cross-entropy of a text's words [N, L], each given the one before it. */
  public static NDArray linked(Pointer.Slots prediction, Value text) {
    return spelled(prediction.logitsGiven(text.delay()), prediction, text);
  }

  private static NDArray spelled(Value logits, Pointer.Slots prediction, Value text) {
    return pointer(
        TorchValue.array(logits),
        TorchValue.array(prediction.slotsOf(text)),
        TorchValue.array(prediction.spells(text)));
  }

  /**
   * The ZLPR loss (Su et al., 2022) for sets: scores [N, 1, classes] should be above zero for the
   * members, marked 1, and below zero for the rest, marked 0.
   */
  public static NDArray membership(NDArray scores, NDArray members) {
    NDArray missed = logOnePlusSum(scores.neg().add(TorchValue.scale(members.sub(1), EXCLUDED)));
    return missed.add(logOnePlusSum(scores.sub(TorchValue.scale(members, EXCLUDED)))).mean();
  }

  /** Returns log(1 + Σ exp x) over the last of three axes. */
  private static NDArray logOnePlusSum(NDArray x) {
    NDArray zero = x.getManager().zeros(new Shape(x.size(0), 1, 1));
    NDArray first = x.getManager().zeros(zero.getShape(), DataType.INT64);
    return zero.concat(x, 2).logSoftmax(2).gather(first, 2).neg();
  }

  /** The mean cross-entropy over all cells, of log probabilities of which only some count. */
  public static NDArray masked(NDArray logProbabilities, NDArray mask) {
    return logProbabilities.mul(mask).mean().neg();
  }

  /** Cross-entropy of log probabilities [N, L, classes] against classes [N, L]. */
  public static NDArray crossEntropy(NDArray logProbabilities, NDArray targets) {
    return logProbabilities.gather(targets.expandDims(2), 2).mean().neg();
  }

  /**
   * Cross-entropy where several slots may spell the target, so that their probabilities add up.
   *
   * @param logits [N, L, all slots]
   * @param slots [N, L, M], slots that may spell the target
   * @param spells [N, L, M], 1 for those that do and 0 for the rest
   */
  public static NDArray pointer(NDArray logits, NDArray slots, NDArray spells) {
    NDArray probability = logits.softmax(2).gather(slots, 2).mul(spells).sum(new int[] {2});
    return probability.add(1e-30f).log().mean().neg();
  }
}
