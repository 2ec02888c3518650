package dev.reword.generate;

import dev.reword.autoregressive.AutoregressiveGenerator;
import dev.reword.bundle.Bundle;
import dev.reword.bundle.Manifest;
import dev.reword.diffusion.DiffusionGenerator;
import dev.reword.edits.EditGenerator;
import dev.reword.edits.EditTokenizer;
import dev.reword.inversion.InversionGenerator;
import dev.reword.meaning.SentenceEncoder;
import dev.reword.onnx.Network;
import dev.reword.onnx.OnnxNetwork;
import dev.reword.onnx.Placement;
import dev.reword.text.Tokenizer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** All that a loaded model holds: its graphs, its tokenizer and its threads. */
public final class Engine implements AutoCloseable {
  private final Tokenizer tokenizer;
  private final OnnxNetwork network;
  private final Generator generator;
  private final Workers workers;
  private final Placement placement;
  private @Nullable SentenceEncoder judge;

  /** Verifies and opens a bundle. */
  public Engine(Bundle bundle, int threads, Placement placement) {
    this(bundle, threads, placement, UnaryOperator.identity());
  }

  /** Opens a bundle, and lets another network stand in for its graphs. */
  public Engine(Bundle bundle, int threads, Placement placement, UnaryOperator<Network> standIn) {
    this.placement = placement;
    Manifest manifest = bundle.requireGenerator().manifest();
    tokenizer = Tokenizer.read(manifest.tokenizer(), bundle.read(manifest.tokenizer()));
    try {
      network = new OnnxNetwork(bundle, placement);
    } catch (RuntimeException e) {
      tokenizer.close();
      throw e;
    }
    Network passes = standIn.apply(network);
    generator =
        switch (manifest.kind()) {
          case Manifest.DIFFUSION -> new DiffusionGenerator(bundle, passes, tokenizer);
          case Manifest.EDITS -> new EditGenerator(bundle, passes, (EditTokenizer) tokenizer);
          case Manifest.AUTOREGRESSIVE ->
              new AutoregressiveGenerator(
                  passes,
                  tokenizer,
                  manifest.setting("architecture", AutoregressiveGenerator.Shape.class));
          default -> new InversionGenerator(bundle, passes, tokenizer);
        };
    workers = new Workers(threads);
  }

  Tokenizer tokenizer() {
    return tokenizer;
  }

  Generator generator() {
    return generator;
  }

  int batchTokens() {
    return placement.batchTokens() * generator.batchScale();
  }

  Workers workers() {
    return workers;
  }

  /** Opens the sentence encoder on first use, since raw sampling does without it. */
  synchronized SentenceEncoder judge() {
    if (judge == null) {
      judge = new SentenceEncoder(Bundle.shipped(SentenceEncoder.MODEL), placement);
    }
    return judge;
  }

  /** Frees everything. No call may be in flight. */
  @Override
  public synchronized void close() {
    workers.close();
    try (tokenizer;
        network) {
      if (judge != null) {
        judge.close();
      }
    }
  }
}
