package dev.reword.benchmarks.metrics;

import static dev.reword.benchmarks.metrics.Grams.ORDERS;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Corpus SARI (Xu et al., 2016) as EASSE has it: the mean F1 of adding, keeping and deleting. */
final class Sari {
  private Sari() {}

  /**
   * For each order and each of the three, counts what is right, what was done, and what was due.
   */
  static double[] counts(Grams source, Grams output, List<Grams> references) {
    double[] counts = new double[9 * ORDERS];
    int many = references.size();
    for (int n = 1; n <= ORDERS; n++) {
      int at = 9 * (n - 1);
      Set<Long> due = new HashSet<>();
      for (Grams reference : references) {
        for (long run : reference.distinct(n)) {
          if (source.count(n, run) == 0) {
            due.add(run);
          }
        }
      }
      counts[at + 2] = due.size();
      for (long run : output.distinct(n)) {
        counts[at] += due.contains(run) ? 1 : 0;
        counts[at + 1] += source.count(n, run) == 0 ? 1 : 0;
      }
      for (long run : source.distinct(n)) {
        int all = many * source.count(n, run);
        int kept = Math.min(all, many * output.count(n, run));
        int toKeep = 0;
        for (Grams reference : references) {
          toKeep = Math.min(all, toKeep + reference.count(n, run));
        }
        add(counts, at + 3, kept, toKeep);
        add(counts, at + 6, all - kept, all - toKeep);
      }
    }
    return counts;
  }

  private static void add(double[] counts, int at, int done, int due) {
    counts[at] += Math.min(done, due);
    counts[at + 1] += done;
    counts[at + 2] += due;
  }

  static double score(double[] sums) {
    double total = 0;
    for (int at = 0; at < sums.length; at += 3) {
      total += Rouge.f1(sums[at], sums[at + 1], sums[at + 2]);
    }
    return total / (3 * ORDERS);
  }
}
