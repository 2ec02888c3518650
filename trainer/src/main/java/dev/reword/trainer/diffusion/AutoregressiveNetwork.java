package dev.reword.trainer.diffusion;

import static dev.reword.trainer.torch.TorchValue.array;

import ai.djl.ndarray.NDArray;
import dev.reword.Options;
import dev.reword.autoregressive.AutoregressiveGenerator;
import dev.reword.autoregressive.AutoregressiveGenerator.Depth;
import dev.reword.bundle.Bundle;
import dev.reword.generate.Generator.BatchSampler;
import dev.reword.onnx.Network;
import dev.reword.text.Tokenizer;
import dev.reword.text.WordTokenizer;
import dev.reword.trainer.Net;
import dev.reword.trainer.Objective;
import dev.reword.trainer.Recipe;
import dev.reword.trainer.data.Examples;
import dev.reword.trainer.inversion.Bottleneck;
import dev.reword.trainer.nn.Attention.Cache;
import dev.reword.trainer.nn.DecoderLayer;
import dev.reword.trainer.nn.Inputs;
import dev.reword.trainer.nn.Linear;
import dev.reword.trainer.nn.Norm;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.nn.Parameter.Start;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.nn.Pass;
import dev.reword.trainer.nn.Pointer;
import dev.reword.trainer.nn.Value;
import dev.reword.trainer.pretrained.Vectors;
import dev.reword.trainer.pretrained.WarmStart;
import dev.reword.trainer.torch.Losses;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The diffusion network's layers, made to predict each token from those before it. */
final class AutoregressiveNetwork implements Net {
  private final Architecture shape;
  private final Tokenizer tokenizer;
  private final Parameters parameters = new Parameters();
  private final Parameter words;
  private final Parameter positions;
  private final SourceReader reader;
  private final Linear input;
  private final Norm norm;
  private final List<DecoderLayer> decoder;
  private final Ending ending;

  /** The way from the decoder's states to the log probabilities of the next tokens. */
  private interface Ending {
    Value scores(Value states, Value previous, Inputs in);

    NDArray loss(Value states, Value text, Inputs in);

    default @Nullable Pointer pointer() {
      return null;
    }
  }

  AutoregressiveNetwork(Architecture shape, Tokenizer tokenizer) {
    this.shape = shape;
    this.tokenizer = tokenizer;
    int width = shape.width();
    words =
        parameters.add(
            "words", shape.pointer() ? 0 : 5, Start.normal(1), tokenizer.size(), shape.wordWidth());
    positions =
        parameters.add("canvas.positions", 3, Start.normal(0.1), shape.maxPositions(), width);
    reader = SourceReader.of(parameters, shape, tokenizer, words);
    input = new Linear(parameters.in("canvas.input"), shape.wordWidth(), width, 0.03, 0);
    norm = new Norm(parameters.in("canvas.norm"), width);
    decoder = DecoderLayer.stack(parameters.in("decoder"), width, shape.heads(), shape.decoder());
    ending =
        tokenizer instanceof WordTokenizer list
            ? new Pointing(new Pointer(parameters, list.commonWords(), width, shape.wordWidth()))
            : new Tied(
                new Linear(parameters.in("output"), width, shape.wordWidth(), 0.005, 0), words);
  }

  private record Pointing(Pointer pointer) implements Ending {
    @Override
    public Value scores(Value states, Value previous, Inputs in) {
      return pointer.predict(states, null, in).logitsGiven(previous).logSoftmax();
    }

    @Override
    public NDArray loss(Value states, Value text, Inputs in) {
      return Losses.linked(pointer.predict(states, null, in), text);
    }
  }

  private record Tied(Linear output, Parameter words) implements Ending {
    @Override
    public Value scores(Value states, Value previous, Inputs in) {
      return output.apply(states).linear(words, null).logSoftmax();
    }

    @Override
    public NDArray loss(Value states, Value text, Inputs in) {
      return Losses.crossEntropy(array(scores(states, text, in)), array(text));
    }
  }

  @Override
  public Parameters parameters() {
    return parameters;
  }

  @Override
  public Map<String, Pass> passes() {
    return Map.of(Bundle.ENCODER, this::encode, Bundle.STEP, this::step);
  }

  private Map<String, Value> encode(Inputs in) {
    Value memory = reader.read(in.get("source"));
    Map<String, Value> encoded = SourceReader.attended(decoder, memory);
    Pointer pointer = ending.pointer();
    encoded.putAll(pointer == null ? Map.of() : pointer.encode(memory));
    return encoded;
  }

  /**
   * Reads one more token of each sample.
   *
   * @param in holds what the encoder read and gave, {@code previous_words} [N, 1], their {@code
   *     position} [1, 1], and each layer's keys and values of the tokens before them
   */
  private Map<String, Value> step(Inputs in) {
    Value previous = in.get("previous_words");
    Value x = embed(previous, in.get("position"));
    Map<String, Value> outputs = new HashMap<>();
    for (int i = 0; i < decoder.size(); i++) {
      DecoderLayer layer = decoder.get(i);
      Cache before =
          new Cache(in.get("previous_own_keys_" + i), in.get("previous_own_values_" + i));
      Cache now = layer.self().extend(before, x);
      x =
          layer.finish(
              layer.self().apply(x, now.keys(), now.values()),
              in.get("keys_" + i),
              in.get("values_" + i));
      outputs.put("own_keys_" + i, now.keys());
      outputs.put("own_values_" + i, now.values());
    }
    outputs.put("scores", ending.scores(x, previous, in));
    return outputs;
  }

  private Value embed(Value ids, Value places) {
    return norm.apply(input.apply(ids.lookup(words)), places.lookup(positions));
  }

  @Override
  public void warmUp(WarmStart start) {
    reader.warmUp(start);
    if (tokenizer instanceof WordTokenizer list) {
      start.put("common.keys", Vectors.normaliseRows(start.get("words")).head(list.commonWords()));
    }
  }

  @Override
  public Optional<Bottleneck> bottleneck() {
    return reader.pooling();
  }

  @Override
  public Objective objective(Examples examples, Recipe recipe) {
    return new AutoregressiveObjective(this, tokenizer, examples, recipe.batchTokens());
  }

  /** Scores every token of a text [N, L] in one pass, each from the true ones before it. */
  NDArray loss(Value source, Value previous, Value text) {
    Map<String, Value> values = new HashMap<>(Map.of("source", source));
    Inputs in = Inputs.of(values);
    values.putAll(encode(in));
    Value x = embed(previous, previous.positions(1).expand(0));
    for (int i = 0; i < decoder.size(); i++) {
      DecoderLayer layer = decoder.get(i);
      x = layer.finish(layer.self().apply(x, true), in.get("keys_" + i), in.get("values_" + i));
    }
    return ending.loss(x, text, in);
  }

  @Override
  public BatchSampler sampler(Network engine) {
    var sizes =
        new AutoregressiveGenerator.Shape(shape.width(), new Depth(decoder.size()), shape.canvas());
    return new AutoregressiveGenerator(engine, tokenizer, sizes)
        .sampler(Options.builder().build(), 0);
  }
}
