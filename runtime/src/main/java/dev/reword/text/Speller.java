package dev.reword.text;

import dev.reword.text.Words.Word;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Gives a rewording its letter case and spacing. Copied words keep the source's spelling. */
final class Speller {
  private static final Set<String> CLOSERS =
      Set.of(".", "?", "!", ",", ";", ":", ")", "]", "}", "'s", "”", "...", "/");
  private static final Set<String> OPENERS = Set.of("(", "[", "{", "“", "‘", "/");
  private static final Set<String> QUOTES = Set.of("\"", "'");

  private static final Pattern ARTICLE = Pattern.compile("(?i)an?");
  private static final Pattern VOWEL_SOUND =
      Pattern.compile(
          "(?i:(?!eu|one|once)[aeio]|hour|hon[eo]|heir)|u(?:n[^i]|ni[dmn]|[glmp]|r[gn]|tt)");
  private static final Pattern CONSONANT_SOUND =
      Pattern.compile(
          "(?i:[^\\W\\daeiou_])[aeiouylrht]|[b-df-hj-np-tv-z][a-z]{3}|uni|u[rst][aeiu]|eu|one");

  private final WordTokenizer vocabulary;
  private final List<Word> words;
  private final int[] ids;
  private final Casing casing;

  Speller(WordTokenizer vocabulary, List<Word> words, int[] ids) {
    this.vocabulary = vocabulary;
    this.words = words;
    this.ids = ids;
    casing = Casing.of(words);
  }

  String spell(int[] rewording) {
    StringBuilder text = new StringBuilder();
    String previous = "";
    int previousOrigin = -1;
    boolean inQuote = false;
    for (int i = 0; i < rewording.length; i++) {
      int origin = origin(rewording, i, previousOrigin);
      boolean follows = origin > 0 && origin == previousOrigin + 1;
      String word =
          origin < 0 ? casing.apply(vocabulary.spelling(rewording[i])) : words.get(origin).text();
      if (follows) {
        text.append(words.get(origin).gap());
      } else {
        text.append(i == 0 || touches(previous, word, inQuote) ? "" : " ");
        boolean opens = i == 0 || Words.endsSentence(previous);
        word = cased(rewording[i], word, origin, opens);
      }
      text.append(i + 1 < rewording.length ? agreeing(word, origin, rewording[i + 1]) : word);
      inQuote ^= QUOTES.contains(word);
      previous = word;
      previousOrigin = origin;
    }
    return text.toString();
  }

  /** Finds the source word that a token copies, preferring one that keeps a neighbour. */
  private int origin(int[] rewording, int at, int previousOrigin) {
    int best = -1;
    int bestFit = 0;
    for (int j = 0; j < ids.length; j++) {
      if (ids[j] == rewording[at]) {
        boolean keepsLeft = j == previousOrigin + 1 && (j > 0 || at == 0);
        boolean keepsRight =
            j + 1 < ids.length && at + 1 < rewording.length && ids[j + 1] == rewording[at + 1];
        int fit = 1 + (keepsLeft ? 2 : 0) + (keepsRight ? 1 : 0);
        if (fit > bestFit) {
          best = j;
          bestFit = fit;
        }
      }
    }
    return best;
  }

  /** Makes "a" or "an" suit a new next word, where its first letter leaves no doubt. */
  private String agreeing(String word, int origin, int next) {
    boolean copiedPair = origin >= 0 && origin + 1 < ids.length && ids[origin + 1] == next;
    if (copiedPair
        || !ARTICLE.matcher(word).matches()
        || (origin >= 0 && words.get(origin).kept())) {
      return word;
    }
    int at = origin(new int[] {next}, 0, -1);
    String following = at < 0 ? vocabulary.spelling(next) : words.get(at).text();
    if (VOWEL_SOUND.matcher(following).lookingAt()) {
      return word.charAt(0) + (casing == Casing.UPPER ? "N" : "n");
    }
    return CONSONANT_SOUND.matcher(following).lookingAt() ? word.substring(0, 1) : word;
  }

  private static boolean touches(String previous, String word, boolean inQuote) {
    return CLOSERS.contains(Words.key(word))
        || OPENERS.contains(previous)
        || (inQuote && (QUOTES.contains(previous) || QUOTES.contains(word)));
  }

  /** Moves the capital that only marks the start of a sentence; every other capital stays. */
  private String cased(int id, String word, int origin, boolean opensSentence) {
    if (origin >= 0 && words.get(origin).kept()) {
      return word;
    }
    String lower = Words.key(word);
    if (opensSentence) {
      return word.equals(lower) && (id < vocabulary.commonWords() || origin != 0)
          ? Casing.TITLE.apply(word)
          : word;
    }
    boolean openedSentence =
        origin == 0 || (origin > 0 && Words.endsSentence(words.get(origin - 1).text()));
    boolean usuallyLower = casing == Casing.NORMAL && vocabulary.spelling(id).equals(lower);
    return openedSentence && usuallyLower && word.equals(Casing.TITLE.apply(lower)) ? lower : word;
  }
}
