package dev.reword.cli;

import dev.reword.Reword;
import dev.reword.RewordException;
import dev.reword.Step;
import dev.reword.benchmarks.metrics.Case;
import dev.reword.benchmarks.studies.Curves;
import dev.reword.cli.files.CaseFile;
import dev.reword.cli.files.Lines;
import dev.reword.cli.files.Study;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "trace",
    description = "Shows a sentence's prediction at each step, or scores those of a file of pairs.",
    footer = {
      "%nExamples:",
      "  reword trace \"How do I learn to cook?\" --model qqp-diffusion --steps 8",
      "  reword trace -i pairs.jsonl -o curves --model qqp-diffusion --steps 8 -n 3"
    })
final class TraceCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "TEXT", arity = "0..1", description = "The sentence to follow.")
  private @Nullable String text;

  @Option(
      names = {"-i", "--input"},
      paramLabel = "FILE|-",
      description = "JSON lines with src, and trg or refs.")
  private @Nullable Path input;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "NAME",
      description = "Also write NAME.csv, and for a file, NAME.png.")
  private @Nullable Path output;

  @Mixin private ScorerFlags scorers = new ScorerFlags();
  @Mixin private ModelFlags model = new ModelFlags(ModelFlags.PARAPHRASER);
  @Mixin private SamplingFlags sampling = new SamplingFlags();
  @Mixin private EncodingFlag encoding = new EncodingFlag();

  TraceCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    if ((text == null) == (input == null)) {
      throw new RewordException("give either one text, or a file with -i");
    }
    try (Study study = output == null ? null : new Study(output, input);
        SamplingFlags flags = sampling;
        Reword reword = model.load()) {
      if (input != null) {
        curves(input, reword, study);
      } else if (text != null) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("time", "prediction")));
        for (Step step : reword.trace(List.of(text), flags.options())) {
          rows.add(List.of("" + step.time(), step.samples().get(0).get(0)));
        }
        show(rows, null, study);
      }
    }
    return ExitCode.OK;
  }

  private void curves(Path file, Reword reword, @Nullable Study study) throws IOException {
    try (Lines lines = console.open(file, encoding.charset());
        ScorerFlags flags = scorers) {
      List<Case> cases = CaseFile.read(lines, false);
      var measures = flags.open();
      List<Step> steps =
          reword.trace(cases.stream().map(Case::source).toList(), sampling.options());
      Curves curves = new Curves(cases, steps, measures);
      show(curves.rows(), study == null ? null : curves.picture(), study);
      for (String gap : curves.gaps()) {
        console.print(gap);
      }
    }
  }

  private void show(List<List<String>> rows, byte @Nullable [] picture, @Nullable Study study)
      throws IOException {
    for (List<String> row : rows) {
      console.print(
          String.join("", row.stream().map("%-10s "::formatted).toList()).stripTrailing());
    }
    if (study != null) {
      console.log().println(study.write(rows, picture));
    }
  }
}
