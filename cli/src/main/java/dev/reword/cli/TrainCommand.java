package dev.reword.cli;

import static java.util.Objects.requireNonNullElse;

import dev.reword.Device;
import dev.reword.RewordException;
import dev.reword.bundle.Manifest;
import dev.reword.cli.files.PairFile;
import dev.reword.cli.files.SentenceFile;
import dev.reword.trainer.Budget;
import dev.reword.trainer.Checkpoint;
import dev.reword.trainer.Design;
import dev.reword.trainer.Model;
import dev.reword.trainer.Progress;
import dev.reword.trainer.Recipe;
import dev.reword.trainer.Recipe.Contrast;
import dev.reword.trainer.Run;
import dev.reword.trainer.Training;
import dev.reword.trainer.data.Pair;
import dev.reword.trainer.inversion.SimCse;
import dev.reword.trainer.torch.Torch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "train",
    description = "Trains a model. The same command again resumes it.",
    footer =
        "%nExample:%n  reword train pairs.jsonl -o runs/mine --from paraphrase-en --minutes 10")
final class TrainCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(
      paramLabel = "PAIRS",
      description =
          "JSONL, CSV or TSV with columns src and trg; for inversion, also a .txt of sentences.")
  private Path data = Path.of("");

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "The run's folder, for its checkpoint.")
  private Path folder = Path.of("");

  @Option(names = "--valid", paramLabel = "PAIRS", description = "Pairs to report on.")
  private @Nullable Path validation;

  @Option(
      names = "--minutes",
      paramLabel = "M",
      description = "Training time, over all resumptions.")
  private @Nullable Double minutes;

  @Option(names = "--steps", paramLabel = "N", description = "Updates, over all resumptions.")
  private @Nullable Long steps;

  @Mixin private NetworkFlags network = new NetworkFlags();

  @Option(
      names = "--disambiguation",
      negatable = true,
      description = "Add the disambiguation loss (default: for paper, not for compact).")
  private @Nullable Boolean disambiguation;

  @Mixin private ContrastFlags contrast = new ContrastFlags();

  @Option(names = "--both-ways", description = "Also learn each pair from trg to src.")
  private boolean bothWays;

  @Option(names = "--seed", paramLabel = "S", description = "Default: ${DEFAULT-VALUE}.")
  private long seed = 1;

  @Option(
      names = "--batch-tokens",
      paramLabel = "N",
      description = "Source tokens in a batch (default: ${DEFAULT-VALUE}).")
  private int batchTokens = 900;

  @Option(
      names = "--learning-rate",
      paramLabel = "R",
      description = "The peak rate (default: 5e-4; 1e-4 for paper, and with --from).")
  private @Nullable Double learningRate;

  @Option(
      names = "--checkpoint-minutes",
      paramLabel = "M",
      description = "Time between checkpoints (default: ${DEFAULT-VALUE}).")
  private double checkpointMinutes = 10;

  @Option(names = "--device", paramLabel = "cpu|cuda", description = "Default: cpu.")
  private Device device = Device.CPU;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "For the network (default: one per core).")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Mixin private EncodingFlag encoding = new EncodingFlag();

  TrainCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    Design design = network.design();
    boolean inverts = design.inverts();
    if (inverts ? bothWays : contrast.isGiven()) {
      throw new RewordException(
          "--both-ways is not for inversion; --encoder-steps and --tau are for it alone");
    }
    if (disambiguation != null && !design.kind().equals(Manifest.DIFFUSION)) {
      throw new RewordException("a model of kind " + design.kind() + " has no disambiguation loss");
    }
    List<Pair> pairs = read(data, inverts);
    List<Pair> held = validation == null ? List.of() : read(validation, inverts);
    Run run = run();
    List<Pair> examples = network.rehearsed(examples(pairs, inverts), threads, run.log());
    boolean tunes = inverts && !network.isFineTuning() && !SentenceFile.isPlain(data);
    Recipe recipe = recipe(design, contrast.of(tunes));
    Torch.useThreads(threads);
    Checkpoint start;
    if (Files.exists(run.file())) {
      start = Checkpoint.resume(run.file(), design, recipe);
      console
          .log()
          .printf(
              run.budget().spent(start.progress()) < 1
                  ? "resuming after step %d%n"
                  : "the budget was spent by step %d: raise it to train on%n",
              start.progress().steps());
    } else {
      start = new Checkpoint(network.model(examples, seed), Map.of(), recipe, Progress.START);
      Files.createDirectories(folder);
      console.log().println("starting from " + recipe.start());
      if (recipe.contrast() != null) {
        Model tuned = SimCse.tune(start, recipe.contrast(), pairs, run);
        start = new Checkpoint(tuned, Map.of(), recipe, Progress.START);
      }
    }
    Training.train(start, examples, inverts ? Pair.selves(held) : held, run);
    return ExitCode.OK;
  }

  private List<Pair> read(Path file, boolean inverts) throws IOException {
    if (inverts && SentenceFile.isPlain(file)) {
      return SentenceFile.read(file, encoding.charset()).stream().map(s -> new Pair(s, s)).toList();
    }
    return PairFile.read(file, encoding.charset());
  }

  private List<Pair> examples(List<Pair> pairs, boolean inverts) {
    if (inverts) {
      return Pair.selves(pairs);
    }
    return bothWays ? Pair.bothWays(pairs) : pairs;
  }

  private Run run() {
    if (minutes == null && steps == null) {
      throw new RewordException("give a budget: --minutes, --steps or both");
    }
    if (threads < 1) {
      throw new RewordException("--threads must be positive");
    }
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new RewordException(folder + " is a file, and a run needs a folder");
    }
    return new Run(
        folder.resolve(Checkpoint.FILE),
        new Budget(
            requireNonNullElse(steps, Long.MAX_VALUE),
            60 * requireNonNullElse(minutes, Double.POSITIVE_INFINITY)),
        Duration.ofMillis(Math.round(checkpointMinutes * 60_000)),
        device == Device.CUDA,
        console.log()::println);
  }

  private Recipe recipe(Design shape, @Nullable Contrast tuning) throws IOException {
    double usualRate = shape.pointer() && !network.isFineTuning() ? 5e-4 : 1e-4;
    return new Recipe(
        seed,
        batchTokens,
        requireNonNullElse(learningRate, usualRate),
        requireNonNullElse(
            disambiguation, shape.kind().equals(Manifest.DIFFUSION) && !shape.pointer()),
        bothWays,
        data.getFileName() + " sha256:" + Manifest.Entry.of(Files.readAllBytes(data)).sha256(),
        network.origin(),
        tuning);
  }
}
