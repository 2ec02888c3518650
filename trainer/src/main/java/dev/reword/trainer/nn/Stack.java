package dev.reword.trainer.nn;

import dev.reword.RewordException;

/**
 * The sizes of a stack of Transformer layers.
 *
 * @param layers how many
 * @param hidden the width of their feed-forward part
 */
public record Stack(int layers, int hidden) {
  /** Checks that these sizes, with a width and a number of heads, make a Transformer. */
  public void check(int width, int heads) {
    if (Math.min(layers, hidden) < 1 || width < 1 || heads < 1 || width % heads != 0) {
      throw new RewordException("sizes must be positive, and the width a multiple of the heads");
    }
  }
}
