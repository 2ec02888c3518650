package dev.reword.generate;

import dev.reword.autoregressive.AutoregressiveGenerator;
import dev.reword.bundle.Bundle;
import dev.reword.bundle.Manifest;
import dev.reword.diffusion.DiffusionGenerator;
import dev.reword.edits.EditGenerator;
import dev.reword.edits.EditTokenizer;
import dev.reword.inversion.InversionGenerator;
import dev.reword.meaning.SentenceEncoder;
import dev.reword.onnx.OnnxNetwork;
import dev.reword.text.Tokenizer;
import org.jspecify.annotations.Nullable;

/** All that a loaded model holds: its graphs, its tokenizer and its threads. */
public final class Engine implements AutoCloseable {
  private final Tokenizer tokenizer;
  private final OnnxNetwork network;
  private final Generator generator;
  private final Workers workers;
  private @Nullable SentenceEncoder judge;

  /** Verifies and opens a bundle. */
  public Engine(Bundle bundle, int threads) {
    Manifest manifest = bundle.requireGenerator().manifest();
    tokenizer = Tokenizer.read(manifest.tokenizer(), bundle.read(manifest.tokenizer()));
    try {
      network = new OnnxNetwork(bundle);
    } catch (RuntimeException e) {
      tokenizer.close();
      throw e;
    }
    generator =
        switch (manifest.kind()) {
          case Manifest.DIFFUSION -> new DiffusionGenerator(bundle, network, tokenizer);
          case Manifest.EDITS -> new EditGenerator(bundle, network, (EditTokenizer) tokenizer);
          case Manifest.AUTOREGRESSIVE ->
              new AutoregressiveGenerator(
                  network,
                  tokenizer,
                  manifest.setting("architecture", AutoregressiveGenerator.Shape.class));
          default -> new InversionGenerator(bundle, network, tokenizer);
        };
    workers = new Workers(threads);
  }

  Tokenizer tokenizer() {
    return tokenizer;
  }

  Generator generator() {
    return generator;
  }

  Workers workers() {
    return workers;
  }

  /** Opens the sentence encoder on first use, since raw sampling does without it. */
  synchronized SentenceEncoder judge() {
    if (judge == null) {
      judge = new SentenceEncoder(Bundle.shipped(SentenceEncoder.MODEL));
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
