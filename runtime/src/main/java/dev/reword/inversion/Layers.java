package dev.reword.inversion;

import dev.reword.diffusion.Canvas;
import dev.reword.text.Tokenizer;
import java.util.random.RandomGenerator;

/**
 * The way back through an encoder's layers, as training and sampling both know it.
 *
 * @param width the width of the hidden states and of a text's vector
 * @param depth L, the encoder's number of layers
 * @param canvas the positions that are inverted
 * @param pointer whether each step also rounds, and shows its surest words to the next
 * @param direct whether this is the baseline that predicts h_0 from c in one step
 */
public record Layers(int width, int depth, Canvas canvas, boolean pointer, boolean direct) {
  /** Returns the number of steps, which is the layer that the first one reads. */
  public int steps() {
    return direct ? 1 : depth + 1;
  }

  /** Returns the encoder's input: a text with one pad, or as published with pads up to 64. */
  public int[] padded(int[] ids, Tokenizer tokenizer) {
    return tokenizer.padded(ids, pointer ? ids.length + 1 : canvas.maxTokens());
  }

  /** Returns the share of positions whose words are shown to the step that reads this layer. */
  public double shareShown(int layer) {
    return 1 - (double) layer / steps();
  }

  /**
   * Fills one position with u ε, which the network multiplies by ‖h‖. As published, u ~ U(0, 1).
   * The compact model keeps it low where a word is shown, and high where it is not.
   */
  public void noise(float[] into, int position, boolean shown, RandomGenerator random) {
    double scale =
        !pointer
            ? random.nextDouble()
            : shown ? random.nextDouble(0.1, 0.2) : random.nextDouble(0.3, 1);
    for (int i = position * width; i < (position + 1) * width; i++) {
      into[i] = (float) (scale * random.nextGaussian());
    }
  }
}
