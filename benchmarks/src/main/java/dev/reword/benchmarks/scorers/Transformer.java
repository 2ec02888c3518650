package dev.reword.benchmarks.scorers;

import java.util.List;

/** A pretrained network that gives a vector for each token: its state, or the next one's logits. */
interface Transformer extends AutoCloseable {
  /** Runs texts of one length, and returns [texts, tokens, width] in row-major order. */
  float[] run(List<int[]> texts);

  @Override
  void close();
}
