package dev.reword.cli;

import dev.reword.benchmarks.studies.Ambiguity;
import dev.reword.bundle.Bundle;
import dev.reword.cli.files.PairFile;
import dev.reword.cli.files.Study;
import dev.reword.exporter.ModelExporter;
import dev.reword.trainer.data.Pair;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "ambiguity",
    description = "Maps how far a diffusion model's time embeddings confuse its words.",
    footer = "%nExample:%n  reword ambiguity --model qqp-diffusion -i pairs.jsonl -o ambiguity")
final class AmbiguityCommand implements Callable<Integer> {
  private final Console console;

  @Option(names = "--model", paramLabel = "NAME|DIR", description = "Default: ${DEFAULT-VALUE}.")
  private String model = "qqp-diffusion";

  @Option(
      names = {"-i", "--input"},
      paramLabel = "PAIRS",
      description = "Take a tenth of the words of these pairs (default: of all the model's).")
  private @Nullable Path input;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "NAME",
      description = "Write NAME.csv and NAME.png.")
  private Path output = Path.of("");

  @Mixin private EncodingFlag encoding = new EncodingFlag();

  AmbiguityCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    try (Study study = new Study(output, input)) {
      List<Pair> pairs = input == null ? List.of() : PairFile.read(input, encoding.charset());
      List<String> texts = Pair.selves(pairs).stream().map(Pair::source).toList();
      Ambiguity ambiguity = Ambiguity.of(ModelExporter.read(Bundle.find(model)), texts);
      console.log().println(study.write(ambiguity.rows(), ambiguity.picture()));
    }
    return ExitCode.OK;
  }
}
