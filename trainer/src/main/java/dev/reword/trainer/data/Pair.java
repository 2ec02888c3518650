package dev.reword.trainer.data;

import java.util.List;
import java.util.stream.Stream;

/** A text and a rewording of it. */
public record Pair(String source, String target) {
  /** Pairs each distinct text of some pairs with itself, which is what an inverter learns from. */
  public static List<Pair> selves(List<Pair> pairs) {
    return pairs.stream()
        .flatMap(pair -> Stream.of(pair.source, pair.target))
        .distinct()
        .map(text -> new Pair(text, text))
        .toList();
  }

  /** Returns some pairs, and then each of them from its target to its source. */
  public static List<Pair> bothWays(List<Pair> pairs) {
    Stream<Pair> reversed =
        pairs.stream().map(pair -> new Pair(/* source= */ pair.target, /* target= */ pair.source));
    return Stream.concat(pairs.stream(), reversed).toList();
  }
}
