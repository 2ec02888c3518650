package dev.reword.benchmarks.metrics;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * How much one system scores above another on the same texts.
 *
 * @param value on all the texts
 * @param low the start of its 95% interval, by a paired bootstrap over the texts
 * @param high the end of that interval
 */
record Difference(double value, double low, double high) {
  private static final int DRAWS = 1000;

  static Difference of(Tally one, Tally other) {
    SplittableRandom random = new SplittableRandom(0);
    double[] drawn = new double[DRAWS];
    for (int i = 0; i < DRAWS; i++) {
      int[] texts = random.ints(one.size(), 0, one.size()).toArray();
      drawn[i] = one.value(texts) - other.value(texts);
    }
    Arrays.sort(drawn);
    return new Difference(
        one.value() - other.value(), drawn[DRAWS / 40], drawn[DRAWS - 1 - DRAWS / 40]);
  }
}
