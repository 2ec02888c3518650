package dev.reword.cli;

import static java.util.Objects.requireNonNull;

import dev.reword.Reword;
import dev.reword.RewordException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that choose a model and what it runs on. */
final class ModelFlags {
  static final String PARAPHRASER = "qqp-diffusion";

  @Option(
      names = "--model",
      paramLabel = "NAME|DIR",
      description = "A shipped model or a bundle's folder (default: ${DEFAULT-VALUE}).")
  private @Nullable String model;

  @Option(names = "--threads", paramLabel = "N", description = "Default: one per core.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--device", paramLabel = "cpu", description = "Generation runs on the CPU.")
  private Device device = Device.CPU;

  ModelFlags(@Nullable String usual) {
    model = usual;
  }

  boolean isNamed() {
    return model != null;
  }

  Reword load() {
    if (device == Device.CUDA) {
      throw new RewordException("--device cuda: this build of Reword generates on the CPU only");
    }
    return Reword.load(requireNonNull(model), threads);
  }

  @Override
  public String toString() {
    return model + " on " + threads + (threads == 1 ? " thread" : " threads");
  }
}
