package dev.reword.diffusion;

import dev.reword.onnx.Feed;
import dev.reword.onnx.Outputs;

/** The two passes of a diffusion network. docs/bundles.md lists their inputs and outputs. */
public interface Denoiser {
  /** Reads a batch of sources. */
  Outputs encode(Feed feed);

  /** Runs one denoising step for all the samples of those sources. */
  Outputs step(Feed feed, Outputs encoded);
}
