package dev.reword.autoregressive;

import dev.reword.Options;
import dev.reword.bundle.Manifest;
import dev.reword.diffusion.Canvas;
import dev.reword.generate.Generator;
import dev.reword.onnx.Network;
import dev.reword.text.Tokenizer;

/** An autoregressive model, ready to sample. */
public record AutoregressiveGenerator(Network network, Tokenizer tokenizer, Shape shape)
    implements Generator {
  /**
   * What a sampler must know of the network.
   *
   * @param width the width of the cached keys and values
   * @param decoder the stack whose layers each have a cache
   * @param canvas how long a source and an output may be
   */
  public record Shape(int width, Depth decoder, Canvas canvas) {}

  /** A stack's number of layers. */
  public record Depth(int layers) {}

  @Override
  public int maxTokens() {
    return shape.canvas.maxTokens();
  }

  @Override
  public BatchSampler sampler(Options options, double variety) {
    Generator.requireOptionsOf(Manifest.AUTOREGRESSIVE, options);
    return new TokenSampler(network, tokenizer, shape, options.temperature().orElse(0.5 + variety));
  }
}
