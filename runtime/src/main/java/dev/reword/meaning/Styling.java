package dev.reword.meaning;

import dev.reword.meaning.Original.Kind;
import dev.reword.text.Words;
import dev.reword.text.Words.Word;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a sentence was typed: its capitals and its ending, which its rewordings take over. */
public final class Styling {
  private static final Pattern ENDING = Pattern.compile("(?:\\s?[.,;:!?…]){1,20}+$");

  private final List<Word> words;
  private final String text;
  private final String ending;
  private final boolean rewritten;

  /** Reads a sentence, for the samples of a kind of model. */
  public Styling(List<Word> words, Kind kind) {
    this.words = words;
    text = Words.join(words);
    rewritten = kind == Kind.REWRITTEN;
    ending = text.substring(endingOf(text));
  }

  /**
   * Gives a sample this sentence's small first letter if it has one. One that was written afresh
   * also gets its closing punctuation.
   */
  public String apply(String sample) {
    String body = rewritten ? sample.substring(0, endingOf(sample)) : sample;
    boolean opensWithKept = words.stream().anyMatch(w -> w.kept() && sample.startsWith(w.text()));
    if (Character.isLowerCase(text.charAt(0)) && !opensWithKept && body.matches("[A-Z][a-z].*")) {
      body = Character.toLowerCase(body.charAt(0)) + body.substring(1);
    }
    if (text.equals(text.toLowerCase(Locale.ROOT))) {
      body = body.toLowerCase(Locale.ROOT);
    }
    boolean ended = !rewritten || (body.endsWith(".") && ending.equals("."));
    return ended ? body : body + ending;
  }

  /** Returns where a sentence's closing punctuation starts. */
  private int endingOf(String sentence) {
    Matcher end = ENDING.matcher(sentence).region(afterKept(sentence), sentence.length());
    return end.find() ? end.start() : sentence.length();
  }

  /** Returns where the last kept span ends, whose own full stop is not the sentence's. */
  private int afterKept(String sentence) {
    return words.stream()
        .filter(word -> word.kept() && sentence.contains(word.text()))
        .mapToInt(word -> sentence.lastIndexOf(word.text()) + word.text().length())
        .max()
        .orElse(0);
  }
}
