package dev.reword.rounding;

import dev.reword.onnx.Outputs;
import java.util.Arrays;

/** One step's candidates for every position of a batch of samples, and their scores. */
public final class Lattice {
  /** The log probability taken for a word that is not among a position's candidates. */
  private static final double UNLISTED = -6;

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

  /** Reads the lattice among a pass's outputs. */
  public static Lattice of(Outputs outputs, int positions) {
    return new Lattice(outputs.integers("candidates"), outputs.floats("scores"), positions);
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

  /** Returns, as bits, the candidates of a position that are this word. */
  int twins(int sample, int position, int word) {
    int twins = 0;
    for (int candidate = 0; candidate < width; candidate++) {
      twins |= word(sample, position, candidate) == word ? 1 << candidate : 0;
    }
    return twins;
  }

  /** Returns the log probability of a word, given as its {@link #twins}, after a candidate. */
  float total(int sample, int position, int previous, int twins) {
    if (Integer.bitCount(twins) == 1) {
      return score(sample, position, previous, Integer.numberOfTrailingZeros(twins));
    }
    double sum = 0;
    for (int rest = twins; rest != 0; rest &= rest - 1) {
      sum += StrictMath.exp(score(sample, position, previous, Integer.numberOfTrailingZeros(rest)));
    }
    return (float) StrictMath.log(sum);
  }

  /** Returns the log probability of a word or pad for each position. */
  public double logProbability(int sample, int[] words) {
    return Arrays.stream(logProbabilities(sample, words)).sum();
  }

  /** Returns the log probability of each position's word, given the one before it. */
  public double[] logProbabilities(int sample, int[] words) {
    double[] each = new double[positions];
    int previous = 0;
    for (int position = 0; position < positions; position++) {
      int twins = twins(sample, position, words[position]);
      each[position] = twins == 0 ? UNLISTED : total(sample, position, previous, twins);
      previous = twins == 0 ? 0 : Integer.numberOfTrailingZeros(twins);
    }
    return each;
  }

  /** Returns the log probability of a candidate after one of the previous position's. */
  private float score(int sample, int position, int previous, int candidate) {
    return scores[((sample * positions + position) * width + previous) * width + candidate];
  }
}
