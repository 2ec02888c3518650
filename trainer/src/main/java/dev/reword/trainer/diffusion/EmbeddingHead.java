package dev.reword.trainer.diffusion;

import dev.reword.trainer.nn.Inputs;
import dev.reword.trainer.nn.Linear;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.nn.Pointer;
import dev.reword.trainer.nn.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The published head: the decoder reads z_t + u_t and predicts the embeddings ẑ_0. */
final class EmbeddingHead implements Head {
  private final Parameter words;
  private final Linear input;
  private final Linear output;

  EmbeddingHead(Parameters parameters, Architecture shape, Parameter words) {
    this.words = words;
    input = new Linear(parameters.in("canvas.input"), shape.wordWidth(), shape.width());
    output = new Linear(parameters.in("output"), shape.width(), shape.wordWidth());
  }

  @Override
  public Map<String, Value> encode(Value memory, Inputs in) {
    return Map.of();
  }

  @Override
  public Value previous(Inputs in) {
    return in.get("previous_estimate");
  }

  @Override
  public Estimate predict(
      Value noised, Value timeVectors, UnaryOperator<Value> decoder, Inputs in) {
    return new Estimate(output.apply(decoder.apply(input.apply(noised.plus(timeVectors)))), words);
  }

  /** ẑ_0, as [N, L, E]. It rounds to the word with the largest inner product, at each position. */
  record Estimate(Value vectors, Parameter words) implements Prediction {
    @Override
    public Map<String, Value> lattice() {
      Map<String, Value> outputs = new HashMap<>(Pointer.bestWords(vectors.linear(words, null)));
      outputs.put("estimate", vectors);
      return outputs;
    }
  }
}
