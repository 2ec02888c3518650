package dev.reword.benchmarks.metrics;

import java.util.List;

/** The F1 of ROUGE (Lin, 2004), without stemming, against the reference that suits best. */
final class Rouge {
  private Rouge() {}

  static double ofOrder(int n, Grams output, List<Grams> references) {
    return references.stream()
        .mapToDouble(
            other -> f1(output.matches(n, List.of(other)), output.total(n), other.total(n)))
        .max()
        .orElseThrow();
  }

  static double longest(Grams output, List<Grams> references) {
    return references.stream()
        .mapToDouble(
            other -> f1(common(output.tokens(), other.tokens()), output.total(1), other.total(1)))
        .max()
        .orElseThrow();
  }

  /** Returns the harmonic mean of precision and recall, from 0 to 100. */
  static double f1(double right, double given, double wanted) {
    return right == 0 ? 0 : 200 * right / (given + wanted);
  }

  /** Returns the length of the longest common subsequence. */
  private static int common(long[] one, long[] other) {
    int[] row = new int[other.length + 1];
    for (long token : one) {
      int diagonal = 0;
      for (int j = 1; j < row.length; j++) {
        int above = row[j];
        row[j] = token == other[j - 1] ? diagonal + 1 : Math.max(above, row[j - 1]);
        diagonal = above;
      }
    }
    return row[other.length];
  }
}
