package dev.reword.benchmarks.metrics;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A measure over a corpus: counts for each text, and a formula of their sums. */
public final class Tally {
  private final List<double[]> counts;
  private final ToDoubleFunction<double[]> formula;

  Tally(List<double[]> counts, ToDoubleFunction<double[]> formula) {
    this.counts = counts;
    this.formula = formula;
  }

  /** Returns the mean of a value for each text. A text with NaN has none, and is left out. */
  public static Tally mean(List<Double> values) {
    return new Tally(
        values.stream().map(v -> v.isNaN() ? new double[2] : new double[] {v, 1}).toList(),
        sums -> sums[0] / sums[1]);
  }

  /** Returns the number of texts. */
  public int size() {
    return counts.size();
  }

  /** Returns the measure, or NaN if no text has what it needs. */
  public double value() {
    return value(IntStream.range(0, size()).toArray());
  }

  /** Returns the measure over some of the texts, each as often as it is named. */
  public double value(int[] texts) {
    double[] sums = new double[counts.get(0).length];
    for (int text : texts) {
      double[] own = counts.get(text);
      for (int i = 0; i < sums.length; i++) {
        sums[i] += own[i];
      }
    }
    return formula.applyAsDouble(sums);
  }
}
