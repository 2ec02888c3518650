package dev.reword.diffusion;

import dev.reword.Options;
import dev.reword.bundle.Bundle;
import dev.reword.bundle.Manifest;
import dev.reword.generate.Generator;
import dev.reword.text.Tokenizer;

/** A diffusion bundle, ready to sample. */
public final class DiffusionGenerator implements Generator {
  private final Geometry geometry;
  private final Sampling defaults;
  private final Tokenizer tokenizer;
  private final OnnxDenoiser denoiser;

  /** Verifies and opens a bundle. */
  public DiffusionGenerator(Bundle bundle) {
    Manifest manifest = bundle.require(Manifest.DIFFUSION).manifest();
    geometry = manifest.setting("architecture", Geometry.class);
    defaults = manifest.setting("sampling", Sampling.class);
    tokenizer = Tokenizer.read(manifest.tokenizer(), bundle.read(manifest.tokenizer()));
    try {
      denoiser = new OnnxDenoiser(bundle);
    } catch (RuntimeException e) {
      tokenizer.close();
      throw e;
    }
  }

  @Override
  public Tokenizer tokenizer() {
    return tokenizer;
  }

  @Override
  public int maxTokens() {
    return geometry.canvas().maxTokens();
  }

  @Override
  public BatchSampler sampler(Options options, double variety) {
    Plan plan = Plan.of(options, variety, defaults, geometry.minTime());
    return new Sampler(denoiser, geometry, tokenizer.pad(), plan);
  }

  @Override
  public void close() {
    try (tokenizer) {
      denoiser.close();
    }
  }
}
