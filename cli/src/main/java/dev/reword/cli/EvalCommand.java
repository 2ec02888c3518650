package dev.reword.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import dev.reword.Result;
import dev.reword.Reword;
import dev.reword.benchmarks.metrics.Case;
import dev.reword.benchmarks.metrics.Report;
import dev.reword.benchmarks.metrics.Scorer;
import dev.reword.cli.files.CaseFile;
import dev.reword.cli.files.Destination;
import dev.reword.cli.files.Lines;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "eval",
    description = "Scores outputs: those in the file, or with --model, that model's.",
    footer = {
      "%nExamples:",
      "  reword eval -i outputs.jsonl --format json --bertscore FacebookAI/roberta-base",
      "  reword eval -i pairs.jsonl --model qqp-diffusion --raw"
    })
final class EvalCommand implements Callable<Integer> {
  private enum Format {
    TABLE,
    JSON
  }

  private final Console console;

  @Option(
      names = {"-i", "--input"},
      required = true,
      paramLabel = "FILE|-",
      description = "JSON lines with src, trg or refs, and outputs.")
  private Path input = Path.of("");

  @Option(names = "--format", paramLabel = "table|json", description = "Default: table.")
  private Format format = Format.TABLE;

  @Option(
      names = "--against",
      paramLabel = "FILE",
      description = "Compare with these outputs for the same texts, with 95%% intervals.")
  private @Nullable Path against;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Write the scored lines here, with their outputs.")
  private @Nullable Path save;

  @Mixin private ScorerFlags scorers = new ScorerFlags();
  @Mixin private ModelFlags model = new ModelFlags(null);
  @Mixin private SamplingFlags sampling = new SamplingFlags();
  @Mixin private EncodingFlag encoding = new EncodingFlag();

  EvalCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    List<Case> given = read(input, !model.isNamed());
    List<Case> others = against == null ? List.of() : read(against, true);
    OutputStream unsaved = OutputStream.nullOutputStream();
    try (ScorerFlags flags = scorers;
        var saved = new Destination(save, input, unsaved, UTF_8)) {
      List<Scorer> measures = flags.open();
      JsonObject timing = new JsonObject();
      List<Case> cases = model.isNamed() ? generated(given, timing) : given;
      if (save != null) {
        CaseFile.write(cases, saved.writer());
        saved.commit();
      }
      Report report = new Report(cases, measures, flags.models());
      if (!others.isEmpty()) {
        report.compareWith(others);
      }
      JsonObject json = report.json();
      timing.asMap().forEach(json::add);
      console.print(format == Format.JSON ? json.toString() : report.table());
    }
    return ExitCode.OK;
  }

  private List<Case> read(Path file, boolean withOutputs) throws IOException {
    try (Lines lines = console.open(file, encoding.charset())) {
      return CaseFile.read(lines, withOutputs);
    }
  }

  private List<Case> generated(List<Case> cases, JsonObject timing) {
    try (SamplingFlags flags = sampling;
        Reword reword = model.load()) {
      long start = System.nanoTime();
      List<Result> results =
          reword.generate(cases.stream().map(Case::source).toList(), flags.options());
      timing.addProperty("seconds", Math.round((System.nanoTime() - start) / 1e7) / 100.0);
      return IntStream.range(0, cases.size())
          .mapToObj(i -> cases.get(i).with(results.get(i).texts()))
          .toList();
    }
  }
}
