package dev.reword.cli;

import dev.reword.Reword;
import dev.reword.RewordException;
import picocli.CommandLine.Option;

/** The flags that choose a model and what it runs on. */
final class ModelFlags {
  @Option(
      names = "--model",
      paramLabel = "NAME|DIR",
      description = "A shipped model or a bundle's folder (default: ${DEFAULT-VALUE}).")
  private String model = "qqp-diffusion";

  @Option(names = "--threads", paramLabel = "N", description = "Default: one per core.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--device", paramLabel = "cpu", description = "Generation runs on the CPU.")
  private Device device = Device.CPU;

  Reword load() {
    if (device == Device.CUDA) {
      throw new RewordException("--device cuda: this build of Reword generates on the CPU only");
    }
    return Reword.load(model, threads);
  }

  @Override
  public String toString() {
    return model + " on " + threads + (threads == 1 ? " thread" : " threads");
  }
}
