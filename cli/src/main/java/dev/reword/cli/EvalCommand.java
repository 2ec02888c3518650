package dev.reword.cli;

import com.google.gson.GsonBuilder;
import dev.reword.Result;
import dev.reword.Reword;
import dev.reword.benchmarks.metrics.Case;
import dev.reword.benchmarks.metrics.Report;
import dev.reword.cli.files.CaseFile;
import dev.reword.cli.files.Lines;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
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

  @Mixin private ScorerFlags scorers = new ScorerFlags();
  @Mixin private ModelFlags model = new ModelFlags(null);
  @Mixin private SamplingFlags sampling = new SamplingFlags();
  @Mixin private EncodingFlag encoding = new EncodingFlag();

  EvalCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    List<Case> cases;
    try (Lines lines = console.open(input, encoding.charset())) {
      cases = CaseFile.read(lines, !model.isNamed());
    }
    try (ScorerFlags flags = scorers) {
      var measures = flags.open();
      Report report =
          new Report(model.isNamed() ? generated(cases) : cases, measures, flags.models());
      console.print(
          format == Format.JSON
              ? new GsonBuilder().serializeNulls().create().toJson(report.json())
              : report.table());
    }
    return ExitCode.OK;
  }

  private List<Case> generated(List<Case> cases) {
    try (SamplingFlags flags = sampling;
        Reword reword = model.load()) {
      List<Result> results =
          reword.generate(cases.stream().map(Case::source).toList(), flags.options());
      return IntStream.range(0, cases.size())
          .mapToObj(i -> cases.get(i).with(results.get(i).texts()))
          .toList();
    }
  }
}
