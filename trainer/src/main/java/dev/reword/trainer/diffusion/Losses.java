package dev.reword.trainer.diffusion;

import ai.djl.ndarray.NDArray;

/** The terms of the training objective, each a mean over positions. */
final class Losses {
  private Losses() {}

  /** The denoising loss: the mean squared error between z_0 and ẑ_0. */
  static NDArray meanSquaredError(NDArray clean, NDArray estimate) {
    return clean.sub(estimate).square().mean();
  }

  /** The rounding loss: cross-entropy over ⟨z_0, w_l⟩, for z_0 [N, L, E] and w [V, E]. */
  static NDArray rounding(NDArray clean, NDArray words, NDArray targets) {
    return crossEntropy(clean.matMul(words.transpose()).logSoftmax(2), targets);
  }

  /**
   * The disambiguation loss, equation 3 with t′ = 0: cross-entropy over ⟨√ᾱ_t z_0 + u_t, w_l⟩. As
   * the paper defines u_0 = 0 and ᾱ_0 = 1, the second vector is w_l itself.
   */
  static NDArray disambiguation(
      NDArray clean, NDArray signal, NDArray timeVectors, NDArray words, NDArray targets) {
    return rounding(clean.mul(signal).add(timeVectors), words, targets);
  }

  /** Cross-entropy of log probabilities [N, L, classes] against classes [N, L]. */
  static NDArray crossEntropy(NDArray logProbabilities, NDArray targets) {
    return logProbabilities.gather(targets.expandDims(2), 2).mean().neg();
  }

  /**
   * Cross-entropy where several slots may spell the target, so that their probabilities add up.
   *
   * @param logits [N, L, all slots]
   * @param slots [N, L, M], slots that may spell the target
   * @param spells [N, L, M], 1 for those that do and 0 for the rest
   */
  static NDArray pointer(NDArray logits, NDArray slots, NDArray spells) {
    NDArray probability = logits.softmax(2).gather(slots, 2).mul(spells).sum(new int[] {2});
    return probability.add(1e-30f).log().mean().neg();
  }
}
