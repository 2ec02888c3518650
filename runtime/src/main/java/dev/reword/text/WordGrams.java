package dev.reword.text;

import dev.reword.text.Words.Word;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A text's runs of one to three words, for telling how much wording two texts share.
 *
 * @param grams the runs, in lower case
 */
public record WordGrams(Set<String> grams) {
  private static final int LONGEST = 3;

  /** Collects the runs of a text. */
  public static WordGrams of(String text) {
    List<String> keys = Words.split(text).stream().map(Word::key).toList();
    Set<String> grams = new HashSet<>();
    for (int from = 0; from < keys.size(); from++) {
      for (int to = from + 1; to <= Math.min(from + LONGEST, keys.size()); to++) {
        grams.add(String.join(" ", keys.subList(from, to)));
      }
    }
    return new WordGrams(grams);
  }

  /** Returns the Dice coefficient: 0 for nothing in common, 1 for everything. */
  public double overlap(WordGrams other) {
    long shared = grams.stream().filter(other.grams::contains).count();
    return 2.0 * shared / Math.max(1, grams.size() + other.grams.size());
  }
}
