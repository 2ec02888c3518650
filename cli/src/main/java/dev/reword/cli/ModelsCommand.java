package dev.reword.cli;

import dev.reword.bundle.Bundle;
import dev.reword.bundle.Manifest;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;

@Command(
    name = "models",
    description = "Lists the shipped models. Their cards, under models/, give their licences.",
    footer = "%nExample:%n  reword models")
final class ModelsCommand implements Callable<Integer> {
  private final Console console;

  ModelsCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    for (String name : Bundle.generators()) {
      Manifest manifest = Bundle.shipped(name).manifest();
      long bytes = manifest.files().values().stream().mapToLong(Manifest.Entry::bytes).sum();
      console.print(
          String.format(
              Locale.ROOT,
              "%s  %s  %s  %.1f MB",
              name,
              manifest.kind(),
              manifest.precision(),
              bytes / 1e6));
    }
    return ExitCode.OK;
  }
}
