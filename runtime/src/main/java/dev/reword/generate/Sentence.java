package dev.reword.generate;

import dev.reword.Output;
import dev.reword.text.Source;
import dev.reword.text.Words.Word;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** A stretch of text that is reworded as one, and in time the rewordings found for it. */
final class Sentence {
  private static final long FNV_PRIME = 0x100000001b3L;

  private final String text;
  private final List<Word> words;
  private final Source source;
  private List<Output> outputs = List.of();

  Sentence(String text, List<Word> words, Source source) {
    this.text = text;
    this.words = words;
    this.source = source;
  }

  String text() {
    return text;
  }

  List<Word> words() {
    return words;
  }

  Source source() {
    return source;
  }

  int tokens() {
    return source.ids().length;
  }

  List<Output> outputs() {
    return outputs;
  }

  void setOutputs(List<Output> found) {
    outputs = found;
  }

  /** Returns the random numbers of one sample, which follow from a text and the seed alone. */
  static RandomGenerator random(String text, long seed, int sample) {
    long hash = new SplittableRandom(seed).nextLong();
    for (int i = 0; i < text.length(); i++) {
      hash = (hash ^ text.charAt(i)) * FNV_PRIME;
    }
    return new SplittableRandom(new SplittableRandom(hash + sample).nextLong());
  }
}
