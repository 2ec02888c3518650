package dev.reword.edits;

import dev.reword.Options;
import dev.reword.Spacing;
import dev.reword.bundle.Bundle;
import dev.reword.diffusion.Canvas;
import dev.reword.diffusion.Plan;
import dev.reword.diffusion.Sampling;
import dev.reword.generate.Generator;
import dev.reword.generate.Standards;
import dev.reword.onnx.EncodedOnce;
import dev.reword.onnx.Network;
import java.util.List;

/** A model that diffuses edits, ready to sample. */
public final class EditGenerator implements Generator {
  private final Network network;
  private final EditTokenizer tokenizer;
  private final Shape shape;
  private final Defaults defaults;

  /**
   * What a sampler must know of the network.
   *
   * @param editWidth the width of the vectors to which noise is added
   * @param canvas how long a text may be
   * @param simplifies whether outputs may leave details out
   */
  public record Shape(int editWidth, Canvas canvas, boolean simplifies) {}

  /**
   * How a model samples unless the caller says otherwise. A bundle carries its own. All but the
   * steps are those of a {@link Taste}, at the middle variety.
   */
  public record Defaults(
      int steps, double boldness, double deletion, double floor, double temperature) {}

  /** Takes a bundle's settings, for its opened graphs and tokenizer. */
  public EditGenerator(Bundle bundle, Network network, EditTokenizer tokenizer) {
    this(
        network,
        tokenizer,
        bundle.manifest().setting("architecture", Shape.class),
        bundle.manifest().setting("sampling", Defaults.class));
  }

  /** Samples from a network that has no bundle yet. */
  public EditGenerator(Network network, EditTokenizer tokenizer, Shape shape, Defaults defaults) {
    this.network = network;
    this.tokenizer = tokenizer;
    this.shape = shape;
    this.defaults = defaults;
  }

  @Override
  public int maxTokens() {
    return shape.canvas.maxTokens();
  }

  /** The encoders do most of the work, and are slow on the few texts that a usual batch holds. */
  @Override
  public int batchScale() {
    return 4;
  }

  @Override
  public Generator forOneBatch() {
    return new EditGenerator(new EncodedOnce(network), tokenizer, shape, defaults);
  }

  @Override
  public Standards standards() {
    return shape.simplifies ? Standards.SIMPLIFIED : Standards.EDITED;
  }

  @Override
  public BatchSampler sampler(Options options, double variety) {
    Sampling steps = new Sampling(defaults.steps, Spacing.EVEN, List.of(), 0);
    double more = 2 * variety - 1;
    Taste taste =
        new Taste(
            defaults.boldness + more,
            defaults.deletion,
            defaults.floor - 1.5 * more,
            defaults.temperature,
            shape.simplifies,
            options.keep());
    return new EditSampler(
        network, tokenizer, shape.editWidth, Plan.of(options, variety, steps, 1), taste);
  }
}
