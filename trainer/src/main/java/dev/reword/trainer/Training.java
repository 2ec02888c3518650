package dev.reword.trainer;

import dev.reword.diffusion.Canvas;
import dev.reword.generate.Generator.BatchSampler;
import dev.reword.text.Source;
import dev.reword.text.Tokenizer;
import dev.reword.trainer.data.Examples;
import dev.reword.trainer.data.Pair;
import dev.reword.trainer.torch.Torch;
import dev.reword.trainer.torch.TorchNetwork;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;

/** Trains a generator on pairs, showing its loss and samples on other pairs as it goes. */
public final class Training {
  private static final int SAMPLES_SHOWN = 30;

  private Training() {}

  /**
   * Goes on from a checkpoint until the run's budget is spent.
   *
   * @param validation pairs to report on; if there are none, samples are of the training pairs
   */
  public static void train(Checkpoint start, List<Pair> pairs, List<Pair> validation, Run run)
      throws IOException {
    Design design = start.model().design();
    try (Tokenizer tokenizer = start.model().vocabulary().open()) {
      Net net = design.build(tokenizer);
      Examples examples = new Examples(pairs, tokenizer, design.canvas());
      run.log().accept("%d of %d examples fit the model".formatted(examples.size(), pairs.size()));
      Examples held =
          validation.isEmpty() ? null : new Examples(validation, tokenizer, design.canvas());
      try (Torch torch = new Torch(net.parameters().all(), start.model().weights(), run.cuda())) {
        TrainingLoop loop =
            new TrainingLoop(start, torch, net.objective(examples, start.recipe()), run);
        BatchSampler sampler = net.sampler(new TorchNetwork(net.passes(), torch));
        loop.run(
            () -> {
              if (held != null) {
                run.log()
                    .accept("validation  " + loop.evaluate(net.objective(held, start.recipe())));
              }
              show(held == null ? pairs : validation, tokenizer, design.canvas(), sampler, run);
            });
      }
    }
  }

  private static void show(
      List<Pair> pairs, Tokenizer tokenizer, Canvas canvas, BatchSampler sampler, Run run) {
    List<String> texts = pairs.stream().map(Pair::source).distinct().limit(SAMPLES_SHOWN).toList();
    for (int i = 0; i < texts.size(); i++) {
      Source source = tokenizer.encode(texts.get(i));
      if (canvas.takes(source.ids().length)) {
        String text =
            sampler.sample(List.of(source), List.of(new SplittableRandom(i))).get(0).text();
        run.log().accept("  " + texts.get(i) + "  →  " + text);
      }
    }
  }
}
