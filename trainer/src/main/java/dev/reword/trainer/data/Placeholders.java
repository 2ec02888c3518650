package dev.reword.trainer.data;

import dev.reword.text.Source.Role;
import dev.reword.text.WordTokenizer;
import dev.reword.trainer.data.Examples.Example;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;

/** Teaches a model to carry any placeholder through, wherever a content word could stand. */
public final class Placeholders {
  private static final double HIDE_RARE_WORD = 0.15;
  private static final double HIDE_COMMON_WORD = 0.02;

  private Placeholders() {}

  /** Applies a {@link #renaming} to each pair of a batch. */
  public static List<Example> shuffle(
      List<Example> batch, WordTokenizer words, RandomGenerator random) {
    return batch.stream()
        .map(
            example -> {
              var rename = renaming(example.source(), List.of(example.target()), words, random);
              return new Example(rename.apply(example.source()), rename.apply(example.target()), 1);
            })
        .toList();
  }

  /**
   * Renumbers a source's placeholders, and hides some words that all its targets keep behind more.
   */
  public static UnaryOperator<int[]> renaming(
      int[] source, List<int[]> targets, WordTokenizer words, RandomGenerator random) {
    Map<Integer, Integer> replacements = new HashMap<>();
    int next = random.nextInt(WordTokenizer.PLACEHOLDERS);
    for (int id : source) {
      double chance = id < words.commonWords() ? HIDE_COMMON_WORD : HIDE_RARE_WORD;
      boolean hidden =
          words.role(id) == Role.CONTENT
              && random.nextDouble() < chance
              && targets.stream().allMatch(t -> Arrays.stream(t).anyMatch(other -> other == id));
      if ((hidden || words.isPlaceholder(id)) && !replacements.containsKey(id)) {
        replacements.put(id, words.commonWords() + next++ % WordTokenizer.PLACEHOLDERS);
      }
    }
    return ids -> Arrays.stream(ids).map(id -> replacements.getOrDefault(id, id)).toArray();
  }
}
