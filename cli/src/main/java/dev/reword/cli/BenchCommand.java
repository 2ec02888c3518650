package dev.reword.cli;

import dev.reword.Reword;
import dev.reword.benchmarks.Benchmark;
import dev.reword.benchmarks.MadeUpQuestions;
import dev.reword.cli.files.PairFile;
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
    name = "bench",
    description = "Times a model on 2,500 inputs, and on the paper's 25,000 texts.",
    footer = "%nExample:%n  reword bench -i qqp/test.jsonl")
final class BenchCommand implements Callable<Integer> {
  private final Console console;

  @Option(
      names = {"-i", "--input"},
      paramLabel = "PAIRS",
      description = "Pairs with columns src and trg (default: 2,500 made-up ones).")
  private @Nullable Path input;

  @Mixin private ModelFlags model = new ModelFlags(ModelFlags.PARAPHRASER);
  @Mixin private EncodingFlag encoding = new EncodingFlag();

  BenchCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    List<Pair> pairs =
        input == null ? MadeUpQuestions.pairs(2500) : PairFile.read(input, encoding.charset());
    try (Reword reword = model.load()) {
      console.print(model + ", " + Benchmark.processor());
      console.print(pairs.size() + " pairs of " + (input == null ? "made-up questions" : input));
      console.print(Benchmark.HEADING);
      for (Benchmark benchmark : Benchmark.suite(pairs)) {
        console.print(benchmark.run(reword).row());
      }
    }
    return ExitCode.OK;
  }
}
