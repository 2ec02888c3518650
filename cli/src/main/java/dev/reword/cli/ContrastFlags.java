package dev.reword.cli;

import static java.util.Objects.requireNonNullElse;

import dev.reword.trainer.Recipe.Contrast;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that fine-tune an inversion model's encoder. */
final class ContrastFlags {
  @Option(
      names = "--encoder-steps",
      paramLabel = "N",
      description =
          "Inversion: SimCSE updates before the budget starts (default: 500 for a new model on pairs, else 0).")
  private @Nullable Long steps;

  @Option(names = "--tau", paramLabel = "T", description = "SimCSE's temperature (default: 0.05).")
  private @Nullable Double temperature;

  boolean isGiven() {
    return steps != null || temperature != null;
  }

  /** Returns the settings, or null if the encoder stays as it is. */
  @Nullable Contrast of(boolean byDefault) {
    long updates = requireNonNullElse(steps, byDefault || temperature != null ? 500L : 0L);
    return updates == 0 ? null : new Contrast(updates, requireNonNullElse(temperature, 0.05));
  }
}
