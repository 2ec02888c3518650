package dev.reword.trainer.diffusion;

import dev.reword.diffusion.Style;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntPredicate;

/** Measures the {@link Style} of a training pair. */
final class PairStyle {
  /** The share of word pairs not in common at which each departure above 0 begins. */
  private static final double[] DEPARTURES = {0.2, 0.35, 0.5, 0.65, 0.8};

  private PairStyle() {}

  static Style of(int[] source, int[] target, IntPredicate isContent) {
    Set<Long> before = wordPairs(source);
    Set<Long> after = wordPairs(target);
    double shared = 2.0 * before.stream().filter(after::contains).count();
    double apart = 1 - shared / (before.size() + after.size());
    return new Style(
        (int) Arrays.stream(DEPARTURES).filter(start -> apart >= start).count(),
        missing(source, target, isContent),
        missing(target, source, isContent));
  }

  private static Set<Long> wordPairs(int[] ids) {
    Set<Long> pairs = new HashSet<>();
    for (int i = 0; i <= ids.length; i++) {
      long left = i == 0 ? 0 : ids[i - 1];
      pairs.add(left << Integer.SIZE | (i == ids.length ? 0 : ids[i]));
    }
    return pairs;
  }

  private static int missing(int[] from, int[] in, IntPredicate isContent) {
    return (int)
        Arrays.stream(from)
            .filter(id -> isContent.test(id) && Arrays.stream(in).noneMatch(other -> other == id))
            .distinct()
            .limit(Style.MAX_COUNT)
            .count();
  }
}
