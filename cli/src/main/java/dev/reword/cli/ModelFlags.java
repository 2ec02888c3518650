package dev.reword.cli;

import static java.util.Objects.requireNonNull;

import dev.reword.Device;
import dev.reword.Reword;
import dev.reword.bundle.Bundle;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that choose a model and what it runs on. */
final class ModelFlags {
  static final String PARAPHRASER = "paraphrase-en";
  static final String SIMPLIFIER = "simplify-en";
  static final String INVERTER = "qqp-inversion";

  @Option(
      names = "--model",
      paramLabel = "NAME|DIR",
      description = "A shipped model or a bundle's folder. reword models lists the former.")
  private @Nullable String model;

  @Option(names = "--threads", paramLabel = "N", description = "Default: one per core.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--device", paramLabel = "cpu|cuda", description = "Default: cpu.")
  private Device device = Device.CPU;

  ModelFlags(@Nullable String usual) {
    model = usual;
  }

  boolean isNamed() {
    return model != null;
  }

  Bundle bundle() {
    return Bundle.find(requireNonNull(model));
  }

  int threads() {
    return threads;
  }

  Reword load() {
    return Reword.load(requireNonNull(model), threads, device);
  }

  @Override
  public String toString() {
    return model + " on " + threads + (threads == 1 ? " thread" : " threads");
  }
}
