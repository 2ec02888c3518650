package dev.reword.diffusion;

import dev.reword.Options;
import dev.reword.bundle.Bundle;
import dev.reword.generate.Generator;
import dev.reword.onnx.Network;
import dev.reword.text.Tokenizer;

/** A diffusion model, ready to sample. */
public final class DiffusionGenerator implements Generator {
  private final Network network;
  private final Geometry geometry;
  private final Sampling defaults;
  private final Tokenizer tokenizer;

  /** Takes a bundle's settings, for its opened graphs and tokenizer. */
  public DiffusionGenerator(Bundle bundle, Network network, Tokenizer tokenizer) {
    this.network = network;
    geometry = bundle.manifest().setting("architecture", Geometry.class);
    defaults = bundle.manifest().setting("sampling", Sampling.class);
    this.tokenizer = tokenizer;
  }

  @Override
  public int maxTokens() {
    return geometry.canvas().maxTokens();
  }

  @Override
  public BatchSampler sampler(Options options, double variety) {
    return new Sampler(
        network, geometry, tokenizer, Plan.of(options, variety, defaults, geometry.minTime()));
  }
}
