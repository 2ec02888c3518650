package dev.reword.trainer.diffusion;

import dev.reword.RewordException;
import dev.reword.diffusion.Canvas;
import dev.reword.diffusion.Geometry;

/**
 * The settings of the diffusion network.
 *
 * @param width the width of the hidden states
 * @param heads attention heads per layer
 * @param encoder the stack that reads the source
 * @param decoder the stack that denoises
 * @param wordWidth the width of the word and time embeddings, in which noise is added
 * @param canvas the positions that are denoised
 * @param minTime the least noisy time that the model is trained on
 * @param pointer whether words are predicted by the pointer head, or as published, by embedding
 */
public record Architecture(
    int width,
    int heads,
    Stack encoder,
    Stack decoder,
    int wordWidth,
    Canvas canvas,
    int minTime,
    boolean pointer) {

  /** Checks that the sizes make a network. */
  public Architecture {
    int least =
        Math.min(
            Math.min(encoder.layers, decoder.layers), Math.min(encoder.hidden, decoder.hidden));
    if (least < 1 || width < 1 || heads < 1 || width % heads != 0) {
      throw new RewordException("sizes must be positive, and the width a multiple of the heads");
    }
  }

  /** The network as published. */
  public static final Architecture PAPER =
      new Architecture(
          768,
          12,
          new Stack(6, 3072),
          new Stack(6, 3072),
          128,
          new Canvas(64, Canvas.FIXED),
          1,
          false);

  /**
   * The network that trains on two cores. Below time 1500 every word is obvious from its vector.
   */
  public static final Architecture COMPACT =
      new Architecture(
          384, 12, new Stack(3, 1536), new Stack(3, 768), 128, new Canvas(64, 4), 1500, true);

  /**
   * A stack of Transformer layers.
   *
   * @param layers how many
   * @param hidden the width of their feed-forward part
   */
  public record Stack(int layers, int hidden) {}

  /** Returns these settings with other sizes. */
  public Architecture resized(int width, int heads, Stack encoder, Stack decoder) {
    return new Architecture(width, heads, encoder, decoder, wordWidth, canvas, minTime, pointer);
  }

  /** Returns what a sampler must know of this network. */
  public Geometry geometry() {
    return new Geometry(wordWidth, canvas, minTime, pointer);
  }

  /** Returns how many positions a source with its pad, or a canvas, can have. */
  int maxPositions() {
    return canvas.positions(canvas.maxTokens()) + 1;
  }
}
