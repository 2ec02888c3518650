package dev.reword.trainer.diffusion;

import dev.reword.RewordException;
import dev.reword.bundle.Manifest;
import dev.reword.diffusion.Canvas;
import dev.reword.diffusion.Geometry;
import dev.reword.diffusion.Sampling;
import dev.reword.text.Tokenizer;
import dev.reword.trainer.Design;
import dev.reword.trainer.Net;
import dev.reword.trainer.nn.Stack;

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
 * @param autoregressive whether this is the baseline that writes one token after another
 * @param inverts whether this is a baseline that reads only the text's vector c
 */
public record Architecture(
    int width,
    int heads,
    Stack encoder,
    Stack decoder,
    int wordWidth,
    Canvas canvas,
    int minTime,
    boolean pointer,
    boolean autoregressive,
    boolean inverts)
    implements Design {

  /** Checks that the sizes make a network. */
  public Architecture {
    encoder.check(width, heads);
    decoder.check(width, heads);
    if (inverts && pointer) {
      throw new RewordException(
          "a baseline of inversion sees no words to point at: use --preset paper");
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
          false,
          false,
          false);

  /**
   * The network that trains on two cores. Below time 1500 every word is obvious from its vector.
   */
  public static final Architecture COMPACT =
      new Architecture(
          384,
          12,
          new Stack(3, 1536),
          new Stack(3, 768),
          128,
          new Canvas(64, 4),
          1500,
          true,
          false,
          false);

  /** Returns these settings with other sizes. */
  public Architecture resized(int width, int heads, Stack encoder, Stack decoder) {
    return new Architecture(
        width,
        heads,
        encoder,
        decoder,
        wordWidth,
        canvas,
        minTime,
        pointer,
        autoregressive,
        inverts);
  }

  /** Returns these settings as one of the papers' baselines, or with another canvas. */
  public Architecture with(boolean autoregressive, boolean inverts, Canvas canvas) {
    return new Architecture(
        width,
        heads,
        encoder,
        decoder,
        wordWidth,
        canvas,
        minTime,
        pointer,
        autoregressive,
        inverts);
  }

  /** Returns what a sampler must know of this network. */
  public Geometry geometry() {
    return new Geometry(wordWidth, canvas, minTime, pointer);
  }

  @Override
  public String kind() {
    return autoregressive ? Manifest.AUTOREGRESSIVE : Manifest.DIFFUSION;
  }

  @Override
  public Sampling sampling() {
    return Sampling.defaults(geometry());
  }

  @Override
  public Net build(Tokenizer tokenizer) {
    return autoregressive
        ? new AutoregressiveNetwork(this, tokenizer)
        : new DiffusionNetwork(this, tokenizer);
  }

  /** Returns how many positions a source with its pad, or a canvas, can have. */
  int maxPositions() {
    return canvas.positions(canvas.maxTokens()) + 1;
  }
}
