package dev.reword.trainer;

import ai.djl.engine.Engine;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDScope;
import ai.djl.training.GradientCollector;
import dev.reword.trainer.torch.Adam;
import dev.reword.trainer.torch.Torch;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** Minimises any objective, reporting and saving as it goes. */
public final class TrainingLoop {
  private static final double REPORT_SECONDS = 30;
  private static final int VALIDATION_BATCHES = 20;

  private final Checkpoint start;
  private final Torch torch;
  private final Objective objective;
  private final Run run;
  private final Adam adam;
  private final Map<String, Double> totals = new LinkedHashMap<>();
  private Progress progress;
  private Progress reported;

  /** Prepares to go on from a checkpoint, whose weights are those in {@code torch}. */
  public TrainingLoop(Checkpoint start, Torch torch, Objective objective, Run run) {
    this.start = start;
    this.torch = torch;
    this.objective = objective;
    this.run = run;
    adam = new Adam(torch, start.moments());
    progress = start.progress();
    reported = progress;
  }

  /**
   * Trains until the budget is spent. It saves and validates at intervals, and at the end.
   *
   * @throws CancellationException after saving, if the thread is interrupted
   */
  public void run(Runnable validate) throws IOException {
    Budget budget = run.budget();
    double savedAt = progress.seconds();
    while (budget.spent(progress) < 1) {
      step(start.recipe().learningRate() * budget.rate(progress));
      boolean done = budget.spent(progress) >= 1;
      if (done || progress.seconds() - reported.seconds() >= REPORT_SECONDS) {
        report(budget);
      }
      boolean stopping = Thread.interrupted();
      if (done || stopping || progress.seconds() - savedAt >= run.interval().toMillis() / 1000.0) {
        Model model = start.model().with(torch.snapshot());
        new Checkpoint(model, adam.snapshot(), start.recipe(), progress).write(run.file());
        savedAt = progress.seconds();
        run.log().accept("saved " + run.file());
        if (stopping) {
          throw new CancellationException("stopped after step " + progress.steps());
        }
        validate.run();
      }
    }
  }

  private void step(double rate) {
    long began = System.nanoTime();
    long number = progress.steps() + 1;
    long runSeed = new SplittableRandom(start.recipe().seed()).nextLong();
    RandomGenerator random = new SplittableRandom(runSeed + number);
    try (NDScope scope = new NDScope()) {
      scope.suppressNotUsedWarning();
      try (GradientCollector collector = Engine.getEngine("PyTorch").newGradientCollector()) {
        Map<String, NDArray> losses = objective.losses(torch, random);
        collector.backward(losses.values().stream().reduce(NDArray::add).orElseThrow());
        addUp(losses, totals);
      }
      adam.update(number, rate);
    }
    progress = new Progress(number, progress.seconds() + (System.nanoTime() - began) / 1e9);
  }

  private void report(Budget budget) {
    run.log()
        .accept(
            String.format(
                Locale.ROOT,
                "%3.0f%%  step %d  %.1f min  %s",
                100 * Math.min(1, budget.spent(progress)),
                progress.steps(),
                progress.seconds() / 60,
                means(totals, progress.steps() - reported.steps())));
    totals.clear();
    reported = progress;
  }

  /** Returns the mean loss terms of another objective, on the same batches at every call. */
  public String evaluate(Objective other) {
    Map<String, Double> sums = new LinkedHashMap<>();
    RandomGenerator random = new SplittableRandom(0);
    for (int batch = 0; batch < VALIDATION_BATCHES; batch++) {
      try (NDScope scope = new NDScope()) {
        scope.suppressNotUsedWarning();
        addUp(other.losses(torch, random), sums);
      }
    }
    return means(sums, VALIDATION_BATCHES);
  }

  private static void addUp(Map<String, NDArray> losses, Map<String, Double> sums) {
    losses.forEach((name, loss) -> sums.merge(name, (double) loss.getFloat(), Double::sum));
  }

  private static String means(Map<String, Double> totals, long count) {
    return totals.entrySet().stream()
        .map(term -> String.format(Locale.ROOT, "%s %.3f", term.getKey(), term.getValue() / count))
        .collect(Collectors.joining("  "));
  }
}
