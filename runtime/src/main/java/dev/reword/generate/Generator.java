package dev.reword.generate;

import dev.reword.Options;
import dev.reword.RewordException;
import dev.reword.bundle.Manifest;
import dev.reword.text.Source;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;

/** A kind of model that draws rewordings. Batching, filtering and ranking are done around it. */
public interface Generator {

  /** Returns the most tokens in a source. */
  int maxTokens();

  /** Returns how many times the usual batch this model takes: more, if each sample is light. */
  default int batchScale() {
    return 1;
  }

  /** Returns a generator for all the draws of one batch, which may share work between them. */
  default Generator forOneBatch() {
    return this;
  }

  /** Returns what this model's samples must meet. */
  default Standards standards() {
    return Standards.REWRITTEN;
  }

  /**
   * Returns a sampler for a call's options.
   *
   * @param variety from 0 to 1 as in the options, or beyond for texts that still lack outputs
   * @throws RewordException if an option does not suit this model
   */
  BatchSampler sampler(Options options, double variety);

  /** Refuses the options that belong to another kind of model than this. */
  static void requireOptionsOf(String kind, Options options) {
    boolean stepped =
        options.steps().isPresent()
            || options.spacing().isPresent()
            || options.stopAt().isPresent()
            || options.stopWhenStable()
            || options.mbr() > 1;
    boolean moved =
        options.rho().isPresent() || options.analogy().isPresent() || options.anchors().isPresent();
    String misfit = "";
    if (stepped && !kind.equals(Manifest.DIFFUSION)) {
      misfit = "steps, spacing, stop-at and mbr are for diffusion";
    } else if (moved && !kind.equals(Manifest.INVERSION)) {
      misfit = "rho, analogy and anchors are for inversion";
    } else if (options.temperature().isPresent() && !kind.equals(Manifest.AUTOREGRESSIVE)) {
      misfit = "temperature is for an autoregressive baseline";
    }
    if (!misfit.isEmpty()) {
      throw new RewordException(misfit + ", and this model's kind is " + kind);
    }
  }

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

    /** Draws samples for one source, and shows them with the time after each step. */
    default void trace(
        Source source, List<RandomGenerator> randoms, BiConsumer<Integer, List<String>> watcher) {
      throw new RewordException("only a diffusion model has steps to trace");
    }
  }

  /**
   * A drawn rewording.
   *
   * @param text its text
   * @param logProbability how likely the model finds it, in nats, or 0 if it cannot tell; −∞ if it
   *     lost a word that must be kept
   * @param neighbours the two sentences of its analogy, if it came from one
   * @param runnersUp other rewordings that the sampler came across on its way; none if raw
   * @param taught whether it has a wording that training made a rule, and that a general sentence
   *     encoder may not know
   */
  record Sample(
      String text,
      double logProbability,
      List<String> neighbours,
      List<Sample> runnersUp,
      boolean taught) {
    /** Makes a sample with no taught wording. */
    public Sample(
        String text, double logProbability, List<String> neighbours, List<Sample> runnersUp) {
      this(text, logProbability, neighbours, runnersUp, false);
    }
  }
}
