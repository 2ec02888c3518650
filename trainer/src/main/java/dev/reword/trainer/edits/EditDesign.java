package dev.reword.trainer.edits;

import dev.reword.bundle.Manifest;
import dev.reword.diffusion.Canvas;
import dev.reword.edits.EditGenerator.Defaults;
import dev.reword.edits.EditTokenizer;
import dev.reword.text.Tokenizer;
import dev.reword.trainer.Design;
import dev.reword.trainer.Model;
import dev.reword.trainer.data.Pair;
import dev.reword.trainer.nn.Stack;
import java.util.List;

/**
 * The settings of the network that diffuses edits.
 *
 * @param width the width of the encoder; the decoder has half of it, and half the heads
 * @param heads the encoder's attention heads per layer
 * @param encoder the stack that reads the source, once for all samples and steps
 * @param decoder the stack that denoises
 * @param editWidth the width of the edits' vectors, in which noise is added
 * @param canvas how long a source may be, and how much longer a target
 * @param simplifies whether outputs may leave details out
 */
public record EditDesign(
    int width,
    int heads,
    Stack encoder,
    Stack decoder,
    int editWidth,
    Canvas canvas,
    boolean simplifies)
    implements Design {

  /** All six layers of a MiniLM, and a small decoder. */
  public static final EditDesign USUAL =
      new EditDesign(
          384, 12, new Stack(6, 1536), new Stack(2, 384), 128, new Canvas(64, 12), false);

  private static final Defaults PARAPHRASE = new Defaults(3, 0.5, 0, -2.6, 1.2);
  private static final Defaults SIMPLIFY = new Defaults(3, 6, -2, -4, 0.5);

  /** Checks that the sizes make a network. */
  public EditDesign {
    encoder.check(width, heads);
    decoder.check(width / 2, heads / 2);
  }

  /** Returns these settings with other sizes. */
  public EditDesign resized(int width, int heads, Stack encoder, Stack decoder) {
    return new EditDesign(width, heads, encoder, decoder, editWidth, canvas, simplifies);
  }

  /** Returns these settings for a model that may leave details out. */
  public EditDesign simplifying() {
    return new EditDesign(width, heads, encoder, decoder, editWidth, canvas, true);
  }

  @Override
  public String kind() {
    return Manifest.EDITS;
  }

  @Override
  public boolean pointer() {
    return true;
  }

  @Override
  public String wordListFile() {
    return EditTokenizer.FILE;
  }

  @Override
  public Defaults sampling() {
    return simplifies ? SIMPLIFY : PARAPHRASE;
  }

  @Override
  public EditNetwork build(Tokenizer tokenizer) {
    return new EditNetwork(this, (EditTokenizer) tokenizer);
  }

  @Override
  public Model prepared(Model model, List<Pair> pairs) {
    return Growth.grow(new Model(this, model.vocabulary(), model.weights()), pairs);
  }
}
