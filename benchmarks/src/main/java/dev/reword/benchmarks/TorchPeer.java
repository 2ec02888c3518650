package dev.reword.benchmarks;

import dev.reword.Options;
import dev.reword.Result;
import dev.reword.bundle.Bundle;
import dev.reword.generate.Engine;
import dev.reword.generate.Pipeline;
import dev.reword.onnx.Placement;
import dev.reword.text.Tokenizer;
import dev.reword.trainer.Model;
import dev.reword.trainer.Net;
import dev.reword.trainer.torch.Torch;
import dev.reword.trainer.torch.TorchNetwork;
import java.util.List;

/** A bundle's weights under PyTorch, in floats, with the runtime's own samplers around them. */
public final class TorchPeer implements AutoCloseable {
  /** Each of PyTorch's operators costs a call from Java, so it does better with larger batches. */
  private static final Placement BATCHES = new Placement(false, false, 1000);

  private final Torch torch;
  private final Engine engine;

  /** Takes a bundle and the model read from it. Each thread computes a batch of its own. */
  public TorchPeer(Bundle bundle, Model model, int threads) {
    Torch.useThreads(1);
    try (Tokenizer tokenizer = model.vocabulary().open()) {
      Net net = model.design().build(tokenizer);
      torch = new Torch(net.parameters().all(), model.weights(), false);
      var network = new TorchNetwork(net.passes(), torch);
      engine = new Engine(bundle, threads, BATCHES, graphs -> network);
    }
  }

  /** Rewords texts as the library does. */
  public List<Result> generate(List<String> texts, Options options) {
    return Pipeline.generate(engine, texts, options, Integer.MAX_VALUE);
  }

  @Override
  public void close() {
    try (torch) {
      engine.close();
    }
  }
}
