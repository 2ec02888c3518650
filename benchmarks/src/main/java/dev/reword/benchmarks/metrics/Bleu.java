package dev.reword.benchmarks.metrics;

import static dev.reword.benchmarks.metrics.Grams.ORDERS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Corpus BLEU (Papineni et al., 2002), with sacreBLEU's default smoothing. */
final class Bleu {
  private static final int LENGTH = 2 * ORDERS;
  private static final int WANTED_LENGTH = LENGTH + 1;

  private Bleu() {}

  /**
   * Returns the matches and the total of each order, then the length and the nearest wanted one.
   */
  static double[] counts(Grams output, List<Grams> references) {
    double[] counts = new double[WANTED_LENGTH + 1];
    for (int n = 1; n <= ORDERS; n++) {
      counts[n - 1] = output.matches(n, references);
      counts[ORDERS + n - 1] = output.total(n);
    }
    int length = output.total(1);
    counts[LENGTH] = length;
    counts[WANTED_LENGTH] =
        references.stream()
            .map(reference -> reference.total(1))
            .min(
                Comparator.<Integer>comparingInt(own -> Math.abs(own - length))
                    .thenComparingInt(own -> own))
            .orElseThrow();
    return counts;
  }

  /** Returns the counts of Self-BLEU: each of a text's outputs, with the others as references. */
  static double[] selfCounts(List<Grams> outputs) {
    double[] sums = new double[WANTED_LENGTH + 1];
    for (int i = 0; outputs.size() > 1 && i < outputs.size(); i++) {
      List<Grams> others = new ArrayList<>(outputs);
      double[] counts = counts(others.remove(i), others);
      for (int j = 0; j < sums.length; j++) {
        sums[j] += counts[j];
      }
    }
    return sums;
  }

  static double score(double[] sums) {
    if (sums[0] == 0 || sums[LENGTH - 1] == 0) {
      return sums[LENGTH] + sums[WANTED_LENGTH] == 0 ? Double.NaN : 0;
    }
    double logs = 0;
    double smoothing = 1;
    for (int n = 0; n < ORDERS; n++) {
      smoothing /= sums[n] == 0 ? 2 : 1;
      logs += Math.log((sums[n] == 0 ? smoothing : sums[n]) / sums[ORDERS + n]);
    }
    return 100 * Math.exp(logs / ORDERS + Math.min(0, 1 - sums[WANTED_LENGTH] / sums[LENGTH]));
  }
}
