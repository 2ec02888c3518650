package dev.reword.diffusion;

/**
 * The positions that a model denoises. A text fills them from the left and pads fill the rest.
 *
 * @param maxTokens the most tokens in a source
 * @param slack how many tokens longer than its source a text may be, or {@link #FIXED}
 */
public record Canvas(int maxTokens, int slack) {
  /** The slack of a canvas that always has {@code maxTokens} positions, as published. */
  public static final int FIXED = -1;

  /** The length head's class c stands for a text c − this many tokens longer than its source. */
  public static final int MAX_SHRINK = 16;

  /** Tells whether a source may have this many tokens. */
  public boolean takes(int sourceTokens) {
    return sourceTokens > 0 && sourceTokens <= maxTokens;
  }

  /** Returns the number of positions for a source of the given length. */
  public int positions(int sourceTokens) {
    return slack == FIXED ? maxTokens : sourceTokens + slack;
  }

  /** Returns how many lengths the length head chooses from. */
  public int lengthClasses() {
    return MAX_SHRINK + slack + 1;
  }
}
