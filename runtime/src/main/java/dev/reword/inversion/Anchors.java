package dev.reword.inversion;

import dev.reword.text.Source.Role;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The less common words of a text, which an inverter may point at. They are sorted by id. */
public final class Anchors {
  private static final int USUAL_COUNT = 8;

  /** Words are listed by frequency. Those before this id come from the text's vector alone. */
  private static final int LESS_COMMON = 300;

  private Anchors() {}

  /** Returns every word that must be kept, and the rarest content words up to eight in all. */
  public static int[] of(int[] ids, IntFunction<Role> role) {
    int[] kept = Arrays.stream(ids).filter(id -> role.apply(id) == Role.KEPT).toArray();
    IntStream content =
        Arrays.stream(ids)
            .filter(id -> id >= LESS_COMMON && role.apply(id) == Role.CONTENT)
            .boxed()
            .sorted(Comparator.reverseOrder())
            .limit(Math.max(0, USUAL_COUNT - kept.length))
            .mapToInt(Integer::intValue);
    return IntStream.concat(Arrays.stream(kept), content).sorted().toArray();
  }

  /** Returns how many slots hold a text's anchors and at least one pad. */
  static int slots(int[] anchors) {
    return Math.max(anchors.length, USUAL_COUNT) + 1;
  }

  /** Pads the anchors of a batch to one length. A word list's pad is 0. */
  public static List<int[]> padded(List<int[]> batch) {
    int slots = batch.stream().mapToInt(Anchors::slots).max().orElseThrow();
    return batch.stream().map(anchors -> Arrays.copyOf(anchors, slots)).toList();
  }
}
