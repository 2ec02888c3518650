package dev.reword.text;

import dev.reword.edits.EditTokenizer;
import dev.reword.text.Words.Word;
import java.util.Arrays;
import java.util.List;

/** Turns text into a model's token ids. Implementations serve many threads. */
public interface Tokenizer extends AutoCloseable {
  /** Reads a tokenizer from a file of a bundle or checkpoint. The file's name gives its kind. */
  static Tokenizer read(String fileName, byte[] content) {
    return switch (fileName) {
      case WordTokenizer.FILE -> new WordTokenizer(content);
      case EditTokenizer.FILE -> new EditTokenizer(content);
      default -> new SubwordTokenizer(content);
    };
  }

  /** Returns the number of ids. */
  int size();

  /** Returns the id that ends a source and fills a canvas. */
  int pad();

  /** Returns ids filled up with pads to a length. */
  default int[] padded(int[] ids, int length) {
    int[] padded = Arrays.copyOf(ids, length);
    Arrays.fill(padded, ids.length, length, pad());
    return padded;
  }

  /** Tokenizes a text to be reworded, given as its words. */
  Source encode(List<Word> words);

  /** Tokenizes a text with no kept spans. */
  default Source encode(String text) {
    return encode(Words.split(text));
  }

  /** Returns a source for spelling a text whose original is not known, so nothing must be kept. */
  default Source unseen() {
    return encode(List.of());
  }

  @Override
  void close();
}
