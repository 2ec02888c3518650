package dev.reword.cli;

import dev.reword.Options;
import dev.reword.Result;
import dev.reword.Reword;
import dev.reword.RewordException;
import dev.reword.benchmarks.Benchmark;
import dev.reword.benchmarks.MadeUpQuestions;
import dev.reword.benchmarks.TorchPeer;
import dev.reword.bundle.Bundle;
import dev.reword.cli.files.PairFile;
import dev.reword.exporter.ModelExporter;
import dev.reword.trainer.data.Pair;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "bench",
    description = "Times a model on one text, a few, long ones, and the paper's 25,000.",
    footer = "%nExample:%n  reword bench -i qqp/test.jsonl")
final class BenchCommand implements Callable<Integer> {
  private final Console console;

  @Option(
      names = {"-i", "--input"},
      paramLabel = "PAIRS",
      description = "Pairs with columns src and trg (default: 2,500 made-up ones).")
  private @Nullable Path input;

  @Option(names = "--only", paramLabel = "TEXT", description = "Run the jobs so named, as in raw.")
  private String only = "";

  @Option(names = "--pytorch", description = "Run the model's weights under PyTorch, as a peer.")
  private boolean pytorch;

  @Mixin private ModelFlags model = new ModelFlags(ModelFlags.PARAPHRASER);
  @Mixin private EncodingFlag encoding = new EncodingFlag();

  BenchCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    List<Pair> pairs =
        input == null ? MadeUpQuestions.pairs(2500) : PairFile.read(input, encoding.charset());
    List<Benchmark> jobs =
        Benchmark.suite(pairs).stream().filter(job -> job.name().contains(only)).toList();
    if (jobs.isEmpty()) {
      throw new RewordException("no job has \"%s\" in its name".formatted(only));
    }
    if (pytorch) {
      Bundle bundle = model.bundle();
      try (var peer = new TorchPeer(bundle, ModelExporter.read(bundle), model.threads())) {
        run(jobs, pairs.size(), peer::generate);
      }
    } else {
      try (Reword reword = model.load()) {
        run(jobs, pairs.size(), reword::generate);
      }
    }
    return ExitCode.OK;
  }

  private void run(
      List<Benchmark> jobs, int pairs, BiFunction<List<String>, Options, List<Result>> generator)
      throws IOException {
    console.print(model + ", " + Benchmark.processor());
    console.print(pairs + " pairs of " + (input == null ? "made-up questions" : input));
    console.print(Benchmark.HEADING);
    for (Benchmark job : jobs) {
      console.print(job.run(generator));
    }
  }
}
