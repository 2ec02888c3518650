package dev.reword.trainer.inversion;

import static dev.reword.trainer.torch.TorchValue.array;

import ai.djl.ndarray.NDArray;
import dev.reword.inversion.Anchors;
import dev.reword.inversion.Layers;
import dev.reword.text.Tokenizer;
import dev.reword.text.WordTokenizer;
import dev.reword.trainer.Objective;
import dev.reword.trainer.data.Examples;
import dev.reword.trainer.data.Examples.Example;
import dev.reword.trainer.data.Placeholders;
import dev.reword.trainer.nn.Inputs;
import dev.reword.trainer.nn.Value;
import dev.reword.trainer.torch.Losses;
import dev.reword.trainer.torch.Torch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Encodes texts, noises one layer of each, and scores the prediction of the layer below. */
final class InversionObjective implements Objective {
  /** The share of texts that get no anchors, so that one model works with and without. */
  private static final double UNANCHORED = 0.35;

  private final InversionNetwork network;
  private final Layers layers;
  private final Tokenizer tokenizer;
  private final Examples examples;
  private final int batchTokens;

  InversionObjective(
      InversionNetwork network,
      Layers layers,
      Tokenizer tokenizer,
      Examples examples,
      int batchTokens) {
    this.network = network;
    this.layers = layers;
    this.tokenizer = tokenizer;
    this.examples = examples;
    this.batchTokens = batchTokens;
  }

  @Override
  public Map<String, NDArray> losses(Torch torch, RandomGenerator random) {
    List<Example> batch = examples.draw(batchTokens, random);
    if (tokenizer instanceof WordTokenizer words) {
      batch = batch.stream().map(example -> Placeholders.shuffle(example, words, random)).toList();
    }
    List<int[]> texts = batch.stream().map(Example::source).toList();
    int length = texts.get(0).length;
    // A length is a hint that may be off, and the canvas follows it as it does in sampling.
    int hint =
        layers.pointer()
            ? Examples.lengthHint(length, layers.canvas().maxTokens(), random)
            : length;
    int positions = layers.canvas().positions(hint);
    int[] layer = random.ints(texts.size(), 1, layers.depth() + 2).toArray();

    Map<String, Value> values = new HashMap<>();
    values.put(
        "layer", torch.integers(Arrays.stream(layer).asLongStream().toArray(), layer.length, 1));
    values.put("length", torch.integers(texts.stream().map(text -> new int[] {hint}).toList()));
    values.put(
        "true_length", torch.integers(texts.stream().map(text -> new int[] {length}).toList()));
    values.put("epsilon", show(torch, values, texts, layer, positions, random));
    Value wanted = encode(torch, values, texts);
    Inputs in = Inputs.of(values);
    values.putAll(network.step(in));
    Map<String, NDArray> losses = new LinkedHashMap<>();
    losses.put("mse", Losses.meanSquaredError(array(wanted), array(in.get("states"))));
    losses.putAll(network.body().losses(in));
    return losses;
  }

  /** Adds c, h_0 and each text's h_l, and returns its h_{l−1}. */
  private Value encode(Torch torch, Map<String, Value> values, List<int[]> texts) {
    List<int[]> padded = texts.stream().map(text -> layers.padded(text, tokenizer)).toList();
    Value ids = torch.integers(padded);
    List<Value> states = network.encoder().states(ids);
    Value mean = states.get(layers.depth()).mean();
    values.put("embedding", torch.of(array(mean).normalize(2, 2, 1e-12)));
    Inputs in = Inputs.of(values);
    // Positions beyond the encoder's one pad repeat that pad's states, so as not to tell the
    // length.
    Value places = in.get("words").positions(1).atMost(padded.get(0).length - 1);
    Value spread = places.expand(1).matches(ids.positions(1)).expand(0); // [1, L, encoder's length]
    List<Value> onCanvas = states.stream().map(spread::matmul).toList();
    values.put("first_states", onCanvas.get(0));
    values.put("previous_states", pick(torch, onCanvas, in.get("layer")));
    return pick(torch, onCanvas, in.get("layer").plus(-1));
  }

  /** Returns each text's states at its own layer [N, 1]. Above the last layer they are zero. */
  private static Value pick(Torch torch, List<Value> states, Value layer) {
    List<Value> picked = new ArrayList<>();
    for (int l = 0; l < states.size(); l++) {
      picked.add(states.get(l).times(layer.matches(torch.integers(new long[] {l}, 1)).expand(2)));
    }
    return picked.stream().reduce(Value::plus).orElseThrow();
  }

  /** Adds the words to predict, the anchors and the words that are shown, and returns the noise. */
  private Value show(
      Torch torch,
      Map<String, Value> values,
      List<int[]> texts,
      int[] layer,
      int positions,
      RandomGenerator random) {
    float[] epsilon = new float[texts.size() * positions * layers.width()];
    List<int[]> targets = new ArrayList<>();
    List<int[]> shown = new ArrayList<>();
    List<int[]> anchors = new ArrayList<>();
    for (int i = 0; i < texts.size(); i++) {
      int[] target = tokenizer.padded(texts.get(i), positions);
      int[] row = target.clone();
      boolean[] sure = new boolean[positions];
      if (tokenizer instanceof WordTokenizer words) {
        int[] own =
            random.nextDouble() < UNANCHORED ? new int[0] : Anchors.of(texts.get(i), words::duty);
        double share = layers.shareShown(layer[i]) * random.nextDouble(0.7, 1.2);
        for (int at = 0; at < positions; at++) {
          int word = target[at];
          boolean reachable = word < words.commonWords() || Arrays.binarySearch(own, word) >= 0;
          target[at] = reachable ? word : words.unknown();
          sure[at] = reachable && random.nextDouble() < share;
          row[at] = sure[at] ? word : words.unknown();
        }
        anchors.add(own);
      }
      for (int at = 0; at < positions; at++) {
        layers.noise(epsilon, i * positions + at, sure[at], random);
      }
      targets.add(target);
      shown.add(row);
    }
    values.put("words", torch.integers(targets));
    if (layers.pointer()) {
      values.put("previous_words", torch.integers(shown));
      values.put("source", torch.integers(Anchors.padded(anchors)));
    }
    return torch.floats(epsilon, texts.size(), positions, layers.width());
  }
}
