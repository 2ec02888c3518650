package dev.reword.cli;

import dev.reword.Reword;
import dev.reword.cli.files.Lines;
import dev.reword.cli.files.Lines.Line;
import java.util.ArrayList;
import java.util.List;

/** The texts of a file that go into one call: enough to batch well, few enough for flat memory. */
final class Chunk {
  private static final int MAX_TEXTS = 2000;
  private static final int MAX_CHARACTERS = 1_000_000;

  private final List<String> texts = new ArrayList<>();
  private int characters;

  /** Adds the text that stands in a line. */
  void add(String text, Line line, Lines file) {
    if (text.length() > Reword.MAX_TEXT_LENGTH) {
      throw file.error(
          line.number(),
          "the text has %d characters, and the limit is %d"
              .formatted(text.length(), Reword.MAX_TEXT_LENGTH));
    }
    texts.add(text);
    characters += line.text().length();
  }

  boolean isFull() {
    return texts.size() >= MAX_TEXTS || characters >= MAX_CHARACTERS;
  }

  /** Hands over the texts, and starts afresh. */
  List<String> take() {
    List<String> taken = List.copyOf(texts);
    texts.clear();
    characters = 0;
    return taken;
  }
}
