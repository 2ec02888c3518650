package dev.reword.trainer.inversion;

import static dev.reword.trainer.torch.TorchValue.array;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDArrays;
import ai.djl.ndarray.NDList;
import dev.reword.RewordException;
import dev.reword.meaning.Embeddings;
import dev.reword.text.Tokenizer;
import dev.reword.trainer.Budget;
import dev.reword.trainer.Checkpoint;
import dev.reword.trainer.Design;
import dev.reword.trainer.Model;
import dev.reword.trainer.Net;
import dev.reword.trainer.Objective;
import dev.reword.trainer.Recipe.Contrast;
import dev.reword.trainer.Run;
import dev.reword.trainer.TrainingLoop;
import dev.reword.trainer.data.Pair;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.pretrained.TextEncoder;
import dev.reword.trainer.torch.Losses;
import dev.reword.trainer.torch.Torch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Fine-tunes the text encoder: a pair's two texts are positives, the rest of the batch negatives.
 */
public final class SimCse implements Objective {
  /** The checkpoint of this stage, beside the inverter's. */
  private static final String FILE = "encoder.zip";

  private static final int BATCH_PAIRS = 64;

  /** The encoder's rate, as a share of the inverter's: it is pretrained, and only adjusted. */
  private static final float PACE = 0.2f;

  private final Net network;
  private final TextEncoder encoder;
  private final double temperature;
  private final List<List<int[]>> pairs = new ArrayList<>();

  private SimCse(Design design, Tokenizer tokenizer, List<Pair> texts, double temperature) {
    network = design.build(tokenizer);
    encoder = network.bottleneck().orElseThrow().encoder();
    this.temperature = temperature;
    for (Pair pair : texts) {
      List<int[]> sides =
          Stream.of(pair.source(), pair.target()).map(t -> tokenizer.encode(t).ids()).toList();
      if (!pair.source().equals(pair.target())
          && sides.stream().allMatch(ids -> design.canvas().takes(ids.length))) {
        pairs.add(sides.stream().map(ids -> design.padded(ids, tokenizer)).toList());
      }
    }
    if (pairs.size() < 2) {
      throw new RewordException("fine-tuning the encoder needs pairs of different texts");
    }
  }

  /** Returns a model with its encoder fine-tuned. This stage saves and resumes on its own. */
  public static Model tune(Checkpoint fresh, Contrast contrast, List<Pair> pairs, Run run)
      throws IOException {
    Path file = run.file().resolveSibling(FILE);
    Model model = fresh.model();
    Checkpoint start =
        Files.exists(file) ? Checkpoint.resume(file, model.design(), fresh.recipe()) : fresh;
    Budget budget = new Budget(contrast.steps(), Double.POSITIVE_INFINITY);
    try (Tokenizer tokenizer = model.vocabulary().open()) {
      var objective = new SimCse(model.design(), tokenizer, pairs, contrast.temperature());
      List<Parameter> parameters =
          objective.network.parameters().all().stream()
              .map(p -> p.paced(p.name().startsWith(Bottleneck.PREFIX) ? PACE : 0))
              .toList();
      try (Torch torch = new Torch(parameters, start.model().weights(), run.cuda())) {
        new TrainingLoop(
                start,
                torch,
                objective,
                new Run(file, budget, run.interval(), run.cuda(), run.log()))
            .run(() -> {});
        return model.with(torch.snapshot());
      }
    }
  }

  @Override
  public Map<String, NDArray> losses(Torch torch, RandomGenerator random) {
    List<List<int[]>> batch =
        random
            .ints(0, pairs.size())
            .distinct()
            .limit(Math.min(BATCH_PAIRS, pairs.size()))
            .mapToObj(pairs::get)
            .toList();
    NDArray vectors = embed(torch, batch.stream().flatMap(List::stream).toList());
    NDList sides = vectors.reshape(batch.size(), 2, -1).split(2, 1);
    return Map.of(
        "contrast",
        Losses.contrastive(sides.get(0).squeeze(1), sides.get(1).squeeze(1), temperature));
  }

  /** Embeds texts of each length together, and puts the vectors [texts, 1, D] back in order. */
  private NDArray embed(Torch torch, List<int[]> texts) {
    NDArray[] vectors = new NDArray[texts.size()];
    for (List<Integer> group : Embeddings.byLength(texts)) {
      NDList embedded =
          array(encoder.embed(torch.integers(group.stream().map(texts::get).toList())))
              .split(group.size());
      for (int i = 0; i < group.size(); i++) {
        vectors[group.get(i)] = embedded.get(i);
      }
    }
    return NDArrays.concat(new NDList(vectors));
  }
}
