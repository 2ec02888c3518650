package dev.reword.generate;

import dev.reword.Options;
import dev.reword.text.Source;
import java.util.List;
import java.util.random.RandomGenerator;

/** A kind of model that draws rewordings. Batching, filtering and ranking are done around it. */
public interface Generator {

  /** Returns the most tokens in a source. */
  int maxTokens();

  /** Returns what this model's samples must meet. */
  default Standards standards() {
    return Standards.REWRITTEN;
  }

  /**
   * Returns a sampler for a call's options.
   *
   * @param variety from 0 to 1 as in the options, or beyond for texts that still lack outputs
   * @throws dev.reword.RewordException if an option does not suit this model
   */
  BatchSampler sampler(Options options, double variety);

  /** Draws samples for a batch. */
  @FunctionalInterface
  interface BatchSampler {
    /**
     * Returns one sample for each generator of random numbers, which alone decides that sample.
     *
     * @param sources texts with one and the same number of tokens
     * @param randoms equally many for each source, in the sources' order
     */
    List<Sample> sample(List<Source> sources, List<RandomGenerator> randoms);
  }

  /**
   * A drawn rewording.
   *
   * @param text its text
   * @param logProbability how likely the model finds it, in nats, or 0 if it cannot tell; −∞ if it
   *     lost a word that must be kept
   * @param neighbours the two sentences of its analogy, if it came from one
   * @param runnersUp other rewordings that the sampler came across on its way; none if raw
   */
  record Sample(
      String text, double logProbability, List<String> neighbours, List<Sample> runnersUp) {}
}
