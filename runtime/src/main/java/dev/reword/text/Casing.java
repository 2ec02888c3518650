package dev.reword.text;

import dev.reword.text.Words.Word;
import java.util.List;
import java.util.Locale;

/** How a text uses capitals. */
enum Casing {
  /** For names, and to open a sentence. */
  NORMAL,
  /** For Nearly Every Word. */
  TITLE,
  /** FOR EVERY LETTER. */
  UPPER;

  /** Goes by the function words after the first, which no name explains. */
  static Casing of(List<Word> words) {
    List<String> light =
        words.stream()
            .skip(1)
            .filter(word -> word.text().length() > 1 && Character.isLetter(word.text().charAt(0)))
            .filter(word -> Words.isLight(word.key()))
            .map(Word::text)
            .toList();
    boolean capitals =
        light.size() > 1 && light.stream().allMatch(word -> Character.isUpperCase(word.charAt(0)));
    if (!capitals) {
      return NORMAL;
    }
    return light.stream().allMatch(word -> word.equals(UPPER.apply(word))) ? UPPER : TITLE;
  }

  /** Gives a word, in its usual spelling, this kind of capitals. */
  String apply(String word) {
    return switch (this) {
      case NORMAL -> word;
      case TITLE -> Character.toUpperCase(word.charAt(0)) + word.substring(1);
      case UPPER -> word.toUpperCase(Locale.ROOT);
    };
  }
}
