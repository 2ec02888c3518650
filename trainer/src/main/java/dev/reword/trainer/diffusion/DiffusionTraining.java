package dev.reword.trainer.diffusion;

import dev.reword.Options;
import dev.reword.diffusion.Plan;
import dev.reword.diffusion.Sampler;
import dev.reword.diffusion.Sampling;
import dev.reword.text.Source;
import dev.reword.text.Tokenizer;
import dev.reword.trainer.Checkpoint;
import dev.reword.trainer.Objective;
import dev.reword.trainer.Recipe;
import dev.reword.trainer.Run;
import dev.reword.trainer.TrainingLoop;
import dev.reword.trainer.data.Examples;
import dev.reword.trainer.data.Pair;
import dev.reword.trainer.torch.Torch;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;

/** Trains a diffusion model on pairs, showing its loss and samples on other pairs as it goes. */
public final class DiffusionTraining {
  private static final int SAMPLES_SHOWN = 30;

  private final Architecture shape;
  private final Recipe recipe;
  private final Tokenizer tokenizer;
  private final DiffusionNetwork network;

  private DiffusionTraining(Checkpoint start, Tokenizer tokenizer) {
    shape = start.model().architecture();
    recipe = start.recipe();
    this.tokenizer = tokenizer;
    network = new DiffusionNetwork(shape, tokenizer);
  }

  /**
   * Goes on from a checkpoint until the run's budget is spent.
   *
   * @param validation pairs to report on; if there are none, samples are of the training pairs
   */
  public static void train(Checkpoint start, List<Pair> pairs, List<Pair> validation, Run run)
      throws IOException {
    try (Tokenizer tokenizer = start.model().vocabulary().open()) {
      new DiffusionTraining(start, tokenizer).run(start, pairs, validation, run);
    }
  }

  private void run(Checkpoint start, List<Pair> pairs, List<Pair> validation, Run run)
      throws IOException {
    Examples examples = new Examples(pairs, tokenizer, shape.canvas());
    run.log().accept("%d of %d pairs fit the model".formatted(examples.size(), pairs.size()));
    Objective held =
        objective(
            validation.isEmpty() ? examples : new Examples(validation, tokenizer, shape.canvas()));
    try (Torch torch = new Torch(network.parameters().all(), start.model().weights(), run.cuda())) {
      TrainingLoop loop = new TrainingLoop(start, torch, objective(examples), run);
      loop.run(
          () -> {
            if (!validation.isEmpty()) {
              run.log().accept("validation  " + loop.evaluate(held));
            }
            showSamples(validation.isEmpty() ? pairs : validation, torch, run);
          });
    }
  }

  private Objective objective(Examples examples) {
    return new DiffusionObjective(network, shape, tokenizer, examples, recipe);
  }

  private void showSamples(List<Pair> pairs, Torch torch, Run run) {
    Options options = Options.builder().build();
    Plan plan =
        Plan.of(options, options.variety(), Sampling.defaults(shape.geometry()), shape.minTime());
    Sampler sampler =
        new Sampler(new TorchDenoiser(network, torch), shape.geometry(), tokenizer.pad(), plan);
    for (int i = 0; i < Math.min(SAMPLES_SHOWN, pairs.size()); i++) {
      Source source = tokenizer.encode(pairs.get(i).source());
      if (shape.canvas().takes(source.ids().length)) {
        String text =
            sampler.sample(List.of(source), List.of(new SplittableRandom(i))).get(0).text();
        run.log().accept("  " + pairs.get(i).source() + "  →  " + text);
      }
    }
  }
}
