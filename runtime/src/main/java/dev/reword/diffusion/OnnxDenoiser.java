package dev.reword.diffusion;

import dev.reword.bundle.Bundle;
import dev.reword.onnx.Feed;
import dev.reword.onnx.Graph;
import dev.reword.onnx.Outputs;

/** A bundle's two graphs, on ONNX Runtime. */
public final class OnnxDenoiser implements Denoiser, AutoCloseable {
  private final Graph encoder;
  private final Graph step;

  /** Verifies and opens the graphs. */
  public OnnxDenoiser(Bundle bundle) {
    encoder = new Graph(bundle.read(Bundle.ENCODER));
    try {
      step = new Graph(bundle.read(Bundle.STEP));
    } catch (RuntimeException e) {
      encoder.close();
      throw e;
    }
  }

  @Override
  public Outputs encode(Feed feed) {
    return encoder.run(feed, null);
  }

  @Override
  public Outputs step(Feed feed, Outputs encoded) {
    return step.run(feed, encoded);
  }

  @Override
  public void close() {
    try (encoder) {
      step.close();
    }
  }
}
