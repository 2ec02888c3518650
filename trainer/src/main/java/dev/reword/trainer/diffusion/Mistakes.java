package dev.reword.trainer.diffusion;

import dev.reword.text.Source.Role;
import dev.reword.text.WordTokenizer;
import dev.reword.trainer.data.Examples.Example;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Puts the sampler's kinds of mistake into a target before it is noised. A model that only ever
 * sees noised truth believes whatever its last step wrote, and so never mends it.
 */
final class Mistakes {
  /**
   * The share of targets that get a mistake, and of those the share that get another, and so on.
   */
  private static final double FIRST = 0.55;

  private static final double ANOTHER = 0.25;

  private final List<Example> batch;
  private final WordTokenizer words;
  private final RandomGenerator random;

  /** Wrong words are borrowed from the batch, so they are as frequent as in real text. */
  Mistakes(List<Example> batch, WordTokenizer words, RandomGenerator random) {
    this.batch = batch;
    this.words = words;
    this.random = random;
  }

  /** Returns an example's target, perhaps with mistakes, in at most so many positions. */
  int[] draft(Example example, int positions) {
    List<Integer> draft = boxed(example.target());
    for (double chance = FIRST;
        draft.size() > 2 && random.nextDouble() < chance;
        chance = ANOTHER) {
      int at = random.nextInt(draft.size() - 1);
      switch (random.nextInt(6)) {
        case 0, 1 -> replaceOpening(draft, random.nextBoolean() ? example.source() : anyTarget());
        case 2 -> draft.add(at, lightWord(anyTarget()));
        case 3 -> draft.subList(at, Math.min(at + random.nextInt(1, 3), draft.size() - 1)).clear();
        default -> replaceLightWord(draft, random.nextBoolean() ? example.source() : anyTarget());
      }
    }
    return draft.stream().limit(positions).mapToInt(Integer::intValue).toArray();
  }

  /** "What is the best way to cook" becomes "Why cook", or "How is the best way to cook". */
  private void replaceOpening(List<Integer> draft, int[] other) {
    List<Integer> borrowed = boxed(other);
    int theirs = opening(borrowed);
    int ours = opening(draft);
    if (random.nextBoolean()) {
      ours = Math.min(random.nextInt(1, 3), Math.min(ours, theirs));
      theirs = ours;
    }
    draft.subList(0, ours).clear();
    draft.addAll(0, borrowed.subList(0, theirs));
  }

  private void replaceLightWord(List<Integer> draft, int[] other) {
    int word = lightWord(draft.stream().mapToInt(Integer::intValue).toArray());
    draft.set(draft.indexOf(word), lightWord(other));
  }

  /** Returns how many function words open a text. */
  private int opening(List<Integer> text) {
    return (int) text.stream().takeWhile(id -> words.role(id) == Role.LIGHT).count();
  }

  /**
   * Returns one of a text's function words, other than its closing mark, or else its first word.
   */
  private int lightWord(int[] text) {
    int[] light =
        Arrays.stream(text, 0, text.length - 1)
            .filter(id -> id < words.commonWords() && words.role(id) == Role.LIGHT)
            .toArray();
    return light.length == 0 ? text[0] : light[random.nextInt(light.length)];
  }

  private int[] anyTarget() {
    return batch.get(random.nextInt(batch.size())).target();
  }

  private static List<Integer> boxed(int[] ids) {
    return new ArrayList<>(Arrays.stream(ids).boxed().toList());
  }
}
