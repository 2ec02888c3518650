package dev.reword.diffusion;

/** One step's candidates for every position of a batch of samples, and their scores. */
final class Lattice {
  private final long[] candidates;
  private final float[] scores;
  private final int positions;
  private final int width;

  /**
   * Wraps {@code candidates} [samples, positions, K] and {@code scores} [samples, positions, K, K].
   */
  Lattice(long[] candidates, float[] scores, int positions) {
    this.candidates = candidates;
    this.scores = scores;
    this.positions = positions;
    width = scores.length / candidates.length;
  }

  int positions() {
    return positions;
  }

  /** Returns K, the number of candidates for a position. Several may be the same word. */
  int width() {
    return width;
  }

  int word(int sample, int position, int candidate) {
    return (int) candidates[(sample * positions + position) * width + candidate];
  }

  /** Returns the log probability of a candidate after one of the previous position's. */
  float score(int sample, int position, int previous, int candidate) {
    return scores[((sample * positions + position) * width + previous) * width + candidate];
  }
}
