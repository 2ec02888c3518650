package dev.reword.trainer.inversion;

import dev.reword.RewordException;
import dev.reword.bundle.Manifest;
import dev.reword.diffusion.Canvas;
import dev.reword.inversion.InversionGenerator.Defaults;
import dev.reword.inversion.Layers;
import dev.reword.text.Tokenizer;
import dev.reword.trainer.Design;
import dev.reword.trainer.nn.Stack;

/**
 * The settings of a text encoder and its inverter.
 *
 * @param width the width of the hidden states, and of a text's vector
 * @param heads attention heads per layer
 * @param depth L, the encoder's number of layers
 * @param hidden the width of the encoder's feed-forward part
 * @param inverter the stack that predicts each layer's states from the next one's
 * @param canvas the positions that are inverted
 * @param pointer whether this is the compact form, with anchors and rounding at every step
 * @param direct whether this is the baseline that predicts the words from c in one step
 */
public record InversionDesign(
    int width,
    int heads,
    int depth,
    int hidden,
    Stack inverter,
    Canvas canvas,
    boolean pointer,
    boolean direct)
    implements Design {

  /** As published: bert-base, and an inverter of its size. */
  public static final InversionDesign PAPER =
      new InversionDesign(
          768, 12, 12, 3072, new Stack(12, 3072), new Canvas(64, Canvas.FIXED), false, false);

  /** Two layers of a MiniLM, and so three steps of a two-layer inverter. */
  public static final InversionDesign COMPACT =
      new InversionDesign(384, 12, 2, 1536, new Stack(2, 768), new Canvas(64, 3), true, false);

  /** Checks that the sizes make a network. */
  public InversionDesign {
    new Stack(depth, hidden).check(width, heads);
    inverter.check(width, heads);
    if (direct && pointer) {
      throw new RewordException("direct prediction is a baseline from c alone: use --preset paper");
    }
  }

  /** Returns the encoder's sizes. */
  public Stack encoder() {
    return new Stack(depth, hidden);
  }

  /** Returns these settings with other sizes. */
  public InversionDesign resized(int width, int heads, Stack encoder, Stack inverter) {
    return new InversionDesign(
        width, heads, encoder.layers(), encoder.hidden(), inverter, canvas, pointer, direct);
  }

  /** Returns these settings as the direct baseline or not, with another canvas. */
  public InversionDesign with(boolean direct, Canvas canvas) {
    return new InversionDesign(width, heads, depth, hidden, inverter, canvas, pointer, direct);
  }

  @Override
  public boolean inverts() {
    return true;
  }

  @Override
  public int[] padded(int[] ids, Tokenizer tokenizer) {
    return layers().padded(ids, tokenizer);
  }

  Layers layers() {
    return new Layers(width, depth, canvas, pointer, direct);
  }

  @Override
  public String kind() {
    return Manifest.INVERSION;
  }

  /** 0.95 is the paper's. Anchors hold a text so firmly that the compact form needs less. */
  @Override
  public Defaults sampling() {
    return new Defaults(pointer ? 0.8 : 0.95);
  }

  @Override
  public InversionNetwork build(Tokenizer tokenizer) {
    return new InversionNetwork(this, tokenizer);
  }
}
