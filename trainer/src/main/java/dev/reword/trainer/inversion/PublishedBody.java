package dev.reword.trainer.inversion;

import dev.reword.bundle.Bundle;
import dev.reword.trainer.Objective;
import dev.reword.trainer.data.Examples;
import dev.reword.trainer.nn.EncoderLayer;
import dev.reword.trainer.nn.Inputs;
import dev.reword.trainer.nn.Linear;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.nn.Pass;
import dev.reword.trainer.nn.Pointer;
import dev.reword.trainer.nn.Value;
import java.util.List;
import java.util.Map;

/** As published: a plain Transformer, and a linear rounding head on h_0. */
final class PublishedBody implements Body {
  private final List<EncoderLayer> layers;
  private final Linear rounding;

  PublishedBody(Parameters parameters, InversionDesign design, int vocabulary) {
    layers =
        EncoderLayer.stack(
            parameters.in("inverter"), design.width(), design.heads(), design.inverter());
    rounding = new Linear(parameters.in("rounding"), design.width(), vocabulary);
  }

  @Override
  public Value input(Value x, Inputs in) {
    return x;
  }

  @Override
  public Value transform(Value x, Inputs in, Map<String, Value> outputs) {
    for (EncoderLayer layer : layers) {
      x = layer.apply(x);
    }
    return x;
  }

  @Override
  public Map<String, Pass> passes() {
    return Map.of(Bundle.HEAD, in -> Pointer.bestWords(rounding.apply(in.get("states"))));
  }

  @Override
  public Objective objective(InversionNetwork network, Examples examples, int batchTokens) {
    return new LayerObjective(network, rounding, examples, batchTokens);
  }
}
