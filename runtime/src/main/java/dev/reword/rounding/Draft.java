package dev.reword.rounding;

import dev.reword.generate.Generator.Sample;
import dev.reword.text.Source;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;

/** One sample's words, as a generator rounds them again and again. */
public final class Draft {
  private final Source source;
  private final Rounding rounding;
  private final int pad;
  private final int wanted;
  private final Set<int[]> seen = new TreeSet<>(Arrays::compare);
  private int[] words;

  /**
   * Starts with id 0 at every position.
   *
   * @param cover the source's tokens that rounding may know of, and tries to use
   * @param runnersUp whether to hand back the sentences that rounding passes over
   */
  public Draft(Source source, int[] cover, int pad, int positions, boolean runnersUp) {
    this.source = source;
    this.pad = pad;
    rounding = new Rounding(source, cover, pad);
    wanted = runnersUp ? Rounding.BEAM : 1;
    words = new int[positions];
  }

  /** Rounds this sample's part of a lattice, and tells whether its words changed. */
  public boolean round(Lattice lattice, int sample) {
    List<int[]> best = rounding.round(lattice, sample, wanted);
    if (wanted > 1) {
      seen.addAll(best);
    }
    boolean changed = !Arrays.equals(words, best.get(0));
    words = best.get(0);
    return changed;
  }

  /** Returns a word or pad for each position. */
  public int[] words() {
    return words;
  }

  /** Spells the sample and its runners-up, given how to score a word for each position. */
  public Sample result(ToDoubleFunction<int[]> logProbability, List<String> neighbours) {
    List<Sample> others =
        seen.stream()
            .filter(other -> !Arrays.equals(other, words))
            .map(other -> spell(other, logProbability, neighbours, List.of()))
            .toList();
    return spell(words, logProbability, neighbours, others);
  }

  private Sample spell(
      int[] padded, ToDoubleFunction<int[]> scorer, List<String> neighbours, List<Sample> others) {
    int[] text = Arrays.stream(padded).filter(id -> id != pad).toArray();
    double score = rounding.allows(text) ? scorer.applyAsDouble(padded) : Double.NEGATIVE_INFINITY;
    return new Sample(source.decode(text), score, neighbours, others);
  }
}
