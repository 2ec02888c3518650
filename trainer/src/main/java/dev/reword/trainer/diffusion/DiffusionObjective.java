package dev.reword.trainer.diffusion;

import static dev.reword.trainer.torch.TorchValue.array;
import static dev.reword.trainer.torch.TorchValue.scale;

import ai.djl.ndarray.NDArray;
import dev.reword.diffusion.Canvas;
import dev.reword.diffusion.Schedule;
import dev.reword.diffusion.Style;
import dev.reword.text.Source.Role;
import dev.reword.text.Tokenizer;
import dev.reword.text.WordTokenizer;
import dev.reword.trainer.Objective;
import dev.reword.trainer.Recipe;
import dev.reword.trainer.data.Examples;
import dev.reword.trainer.data.Examples.Example;
import dev.reword.trainer.data.Placeholders;
import dev.reword.trainer.nn.Inputs;
import dev.reword.trainer.nn.Value;
import dev.reword.trainer.torch.Losses;
import dev.reword.trainer.torch.Torch;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** Noises the targets of a batch, and scores how well the network restores them. */
final class DiffusionObjective implements Objective {
  /** DiffuSeq's z_0 = w + 0.121 ε, without which the rounding loss has nothing to do. */
  private static final float EMBEDDING_NOISE = 0.121f;

  private static final float LENGTH_WEIGHT = 0.2f;

  /** How often each measure of style is hidden, so that sampling may leave it open. */
  private static final double STYLE_DROPOUT = 0.15;

  private final DiffusionNetwork network;
  private final Architecture shape;
  private final Tokenizer tokenizer;
  private final Examples examples;
  private final Recipe recipe;

  DiffusionObjective(
      DiffusionNetwork network,
      Architecture shape,
      Tokenizer tokenizer,
      Examples examples,
      Recipe recipe) {
    this.network = network;
    this.shape = shape;
    this.tokenizer = tokenizer;
    this.examples = examples;
    this.recipe = recipe;
  }

  @Override
  public Map<String, NDArray> losses(Torch torch, RandomGenerator random) {
    List<Example> batch = examples.draw(recipe.batchTokens(), random);
    Map<String, Value> values = new HashMap<>();
    if (tokenizer instanceof WordTokenizer words) {
      batch = Placeholders.shuffle(batch, words, random);
      values.put("style", styles(torch, batch, words, random));
    }
    int sourceLength = batch.get(0).source().length;
    int positions = shape.canvas().positions(sourceLength);
    long[] vectors = {batch.size(), positions, shape.wordWidth()};
    Value target = torch.integers(batch.stream().map(e -> pad(e.target(), positions)).toList());
    Value time = torch.integers(batch.stream().map(e -> new int[] {time(random)}).toList());
    values.put(
        "source",
        torch.integers(batch.stream().map(e -> pad(e.source(), sourceLength + 1)).toList()));
    values.put(
        "length",
        torch.integers(batch.stream().map(e -> lengthHint(e, positions, random)).toList()));
    values.put("time", time);
    values.put("epsilon", torch.gaussian(random, vectors));
    Inputs in = Inputs.of(values);
    values.putAll(network.encode(in));

    Value clean = draft(torch, batch, positions, random).lookup(network.words());
    NDArray words = torch.weight(network.words());
    Map<String, NDArray> losses = new LinkedHashMap<>();
    if (shape.pointer()) {
      losses.putAll(Losses.words(((PointerHead.Words) network.predict(clean, in)).slots(), target));
      Value classes = torch.integers(batch.stream().map(DiffusionObjective::lengthClass).toList());
      NDArray length = Losses.crossEntropy(array(in.get("length_scores")), array(classes));
      losses.put("length", scale(length, LENGTH_WEIGHT));
    } else {
      clean = clean.plus(torch.gaussian(random, vectors).times(EMBEDDING_NOISE));
      Value estimate = ((EmbeddingHead.Estimate) network.predict(clean, in)).vectors();
      losses.put("mse", Losses.meanSquaredError(array(clean), array(estimate)));
      losses.put("rounding", Losses.rounding(array(clean), words, array(target)));
    }
    if (recipe.disambiguation()) {
      NDArray signal = array(network.noising().signal(time));
      NDArray timeVectors = array(network.noising().timeVectors(time));
      losses.put(
          "disambiguation",
          Losses.disambiguation(array(clean), signal, timeVectors, words, array(target)));
    }
    return losses;
  }

  /** Returns what is noised: the targets, and for the pointer head some mistakes in them. */
  private Value draft(Torch torch, List<Example> batch, int positions, RandomGenerator random) {
    Function<Example, int[]> text = Example::target;
    if (tokenizer instanceof WordTokenizer words) {
      Mistakes mistakes = new Mistakes(batch, words, random);
      text = example -> mistakes.draft(example, positions);
    }
    return torch.integers(batch.stream().map(text).map(ids -> pad(ids, positions)).toList());
  }

  private int[] pad(int[] ids, int length) {
    return tokenizer.padded(ids, length);
  }

  /** Draws evenly over time as published, or else over the signal, leaning to the hard end. */
  private int time(RandomGenerator random) {
    if (!shape.pointer()) {
      return random.nextInt(shape.minTime(), Schedule.END + 1);
    }
    return Schedule.timeOf(Schedule.signal(shape.minTime()) * Math.pow(random.nextDouble(), 1.4));
  }

  private static int[] lengthHint(Example example, int positions, RandomGenerator random) {
    return new int[] {Examples.lengthHint(example.target().length, positions, random)};
  }

  private static int[] lengthClass(Example example) {
    int growth = example.target().length - example.source().length;
    return new int[] {Math.max(0, growth + Canvas.MAX_SHRINK)};
  }

  private static Value styles(
      Torch torch, List<Example> batch, WordTokenizer words, RandomGenerator random) {
    long[] rows =
        batch.stream()
            .map(e -> PairStyle.of(e.source(), e.target(), id -> words.role(id) != Role.LIGHT))
            .map(
                style ->
                    new Style(
                        orAny(style.departure(), random),
                        orAny(style.dropped(), random),
                        orAny(style.added(), random)))
            .flatMapToLong(style -> Arrays.stream(style.rows()))
            .toArray();
    return torch.integers(rows, batch.size(), rows.length / batch.size());
  }

  private static int orAny(int measure, RandomGenerator random) {
    return random.nextDouble() < STYLE_DROPOUT ? Style.ANY : measure;
  }
}
