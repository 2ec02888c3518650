package dev.reword.inversion;

import dev.reword.NeighbourIndex;
import dev.reword.Options;
import dev.reword.RewordException;
import dev.reword.bundle.Bundle;
import dev.reword.bundle.Manifest;
import dev.reword.generate.Generator;
import dev.reword.onnx.Network;
import dev.reword.text.Tokenizer;

/** An inversion model, ready to sample. */
public final class InversionGenerator implements Generator {
  private final Network network;
  private final Tokenizer tokenizer;
  private final Layers layers;
  private final double usualRho;
  private final String encoder;

  /**
   * How an inversion model samples unless the caller says otherwise. A bundle carries its own.
   *
   * @param rho the cosine between a text's vector and the one that is inverted
   */
  public record Defaults(double rho) {}

  /** Takes a bundle's settings, for its opened graphs and tokenizer. */
  public InversionGenerator(Bundle bundle, Network network, Tokenizer tokenizer) {
    this.network = network;
    this.tokenizer = tokenizer;
    layers = bundle.manifest().setting("architecture", Layers.class);
    usualRho = bundle.manifest().setting("sampling", Defaults.class).rho();
    encoder = bundle.checksum(Bundle.ENCODER);
  }

  /** Returns the encoder's checksum. Vectors of two encoders cannot be compared. */
  public String encoder() {
    return encoder;
  }

  /** Returns the size of a text's vector. */
  public int width() {
    return layers.width();
  }

  @Override
  public int maxTokens() {
    return layers.canvas().maxTokens();
  }

  @Override
  public InversionSampler sampler(Options options, double variety) {
    Generator.requireOptionsOf(Manifest.INVERSION, options);
    if (!options.analogy().map(NeighbourIndex::encoder).orElse(encoder).equals(encoder)) {
      throw new RewordException(
          "the index was made with another encoder, whose vectors mean nothing to this model: make it again");
    }
    double usual = options.analogy().isPresent() ? 1 : 1 - (1 - usualRho) * 2 * variety;
    return new InversionSampler(network, layers, tokenizer, options, options.rho().orElse(usual));
  }
}
