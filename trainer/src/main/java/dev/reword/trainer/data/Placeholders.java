package dev.reword.trainer.data;

import dev.reword.text.Source.Role;
import dev.reword.text.WordTokenizer;
import dev.reword.trainer.data.Examples.Example;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Teaches a model to carry any placeholder through, wherever a content word could stand. */
public final class Placeholders {
  private static final double HIDE_RARE_WORD = 0.15;
  private static final double HIDE_COMMON_WORD = 0.02;

  private Placeholders() {}

  /** Renumbers a pair's placeholders, and hides some words that both sides share behind more. */
  public static Example shuffle(Example example, WordTokenizer words, RandomGenerator random) {
    Map<Integer, Integer> replacements = new HashMap<>();
    int next = random.nextInt(WordTokenizer.PLACEHOLDERS);
    for (int id : example.source()) {
      double chance = id < words.commonWords() ? HIDE_COMMON_WORD : HIDE_RARE_WORD;
      boolean hidden =
          words.role(id) == Role.CONTENT
              && random.nextDouble() < chance
              && Arrays.stream(example.target()).anyMatch(other -> other == id);
      if ((hidden || words.isPlaceholder(id)) && !replacements.containsKey(id)) {
        replacements.put(id, words.commonWords() + next++ % WordTokenizer.PLACEHOLDERS);
      }
    }
    return new Example(
        replace(example.source(), replacements), replace(example.target(), replacements), 1);
  }

  private static int[] replace(int[] ids, Map<Integer, Integer> replacements) {
    return Arrays.stream(ids).map(id -> replacements.getOrDefault(id, id)).toArray();
  }
}
