package dev.reword.trainer.inversion;

import static dev.reword.trainer.torch.TorchValue.array;

import ai.djl.ndarray.NDArray;
import dev.reword.inversion.Layers;
import dev.reword.text.Tokenizer;
import dev.reword.trainer.Objective;
import dev.reword.trainer.data.Examples;
import dev.reword.trainer.data.Examples.Example;
import dev.reword.trainer.nn.Inputs;
import dev.reword.trainer.nn.Linear;
import dev.reword.trainer.nn.Value;
import dev.reword.trainer.torch.Losses;
import dev.reword.trainer.torch.Torch;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** As published: noises one true layer of each text, and scores the prediction of the one below. */
record LayerObjective(InversionNetwork network, Linear rounding, Examples examples, int batchTokens)
    implements Objective {
  @Override
  public Map<String, NDArray> losses(Torch torch, RandomGenerator random) {
    Layers layers = network.layers();
    Tokenizer tokenizer = network.tokenizer();
    List<int[]> texts = examples.draw(batchTokens, random).stream().map(Example::source).toList();
    int positions = layers.canvas().maxTokens();
    Value layer =
        torch.integers(
            random.longs(texts.size(), 1, layers.steps() + 1).toArray(), texts.size(), 1);
    float[] epsilon = new float[texts.size() * positions * layers.width()];
    for (int position = 0; position < texts.size() * positions; position++) {
      layers.noise(epsilon, position, false, random);
    }
    Encoded truth = Encoded.of(torch, network.encoder(), layers, tokenizer, texts, positions);
    Map<String, Value> given =
        Map.of(
            "embedding", truth.vectors(),
            "layer", layer,
            "previous_states", pick(torch, truth.states().subList(0, layers.steps()), layer),
            "epsilon", torch.floats(epsilon, texts.size(), positions, layers.width()));
    Value predicted = Inputs.of(network.step(Inputs.of(given))).get("states");
    Value wanted = pick(torch, truth.states(), layer.plus(-1));
    Value words =
        torch.integers(texts.stream().map(text -> tokenizer.padded(text, positions)).toList());
    Value scores = rounding.apply(layers.direct() ? predicted : truth.states().get(0)).logSoftmax();
    return new TreeMap<>(
        Map.of(
            "mse", Losses.meanSquaredError(array(wanted), array(predicted)),
            "rounding", Losses.crossEntropy(array(scores), array(words))));
  }

  /** Returns each text's states at its own layer [N, 1]. Above the last layer they are zero. */
  private static Value pick(Torch torch, List<Value> states, Value layer) {
    return IntStream.range(0, states.size())
        .mapToObj(
            l -> states.get(l).times(layer.matches(torch.integers(new long[] {l}, 1)).expand(2)))
        .reduce(Value::plus)
        .orElseThrow();
  }
}
