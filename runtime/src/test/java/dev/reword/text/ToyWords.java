package dev.reword.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;

/** A small word list for tests. */
public final class ToyWords {
  /** Has a few common words, and India and aspirin as words that can only be copied. */
  public static final WordTokenizer TOKENIZER =
      new WordTokenizer(
          ("[PAD] ? . , \" 's how what can do I is the a an to way cook rice apple not in [UNK] "
                  + "[KEEP] ".repeat(WordTokenizer.PLACEHOLDERS)
                  + "India aspirin")
              .replace(' ', '\n')
              .getBytes(UTF_8));

  private ToyWords() {}

  /** Tokenizes a text as generation does. */
  public static Source source(String text) {
    return TOKENIZER.encode(new KeptSpans(List.of()).split(text));
  }
}
