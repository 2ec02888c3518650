package dev.reword.generate;

import dev.reword.meaning.Original.Kind;

/**
 * What a kind of model's samples must meet, and how they are ranked.
 *
 * @param kind which checks they get
 * @param draws how many samples are drawn in a round for each output that is wanted
 * @param leastScore a sample with a lower log probability is seldom grammatical
 * @param leastPerToken what each of the source's tokens adds to that
 * @param leastSimilarity the cosine that an output needs, at the middle variety
 * @param scoreWeight what a nat of log probability is worth, in cosine
 * @param noveltyWeight what sharing no words with the input or better outputs is worth
 */
public record Standards(
    Kind kind,
    double draws,
    double leastScore,
    double leastPerToken,
    double leastSimilarity,
    double scoreWeight,
    double noveltyWeight) {
  static final Standards REWRITTEN = new Standards(Kind.REWRITTEN, 1, -5, -0.2, 0.85, 0.03, 0.1);

  /** For a model that edits its source. */
  public static final Standards EDITED = new Standards(Kind.EDITED, 4, -6, -0.4, 0.7, 0.6, 0.3);

  /** For a model that edits its source, and may leave details out. */
  public static final Standards SIMPLIFIED =
      new Standards(Kind.SIMPLIFIED, 2.5, -6, -0.4, 0.7, 0.05, 0.5);

  /** Returns how many samples a sentence gets in each round, for so many outputs. */
  int drawsFor(int count) {
    return (int) (draws * count) + 1;
  }
}
