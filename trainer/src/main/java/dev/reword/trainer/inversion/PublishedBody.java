package dev.reword.trainer.inversion;

import static dev.reword.trainer.torch.TorchValue.array;

import ai.djl.ndarray.NDArray;
import dev.reword.bundle.Bundle;
import dev.reword.trainer.nn.EncoderLayer;
import dev.reword.trainer.nn.Inputs;
import dev.reword.trainer.nn.Linear;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.nn.Pass;
import dev.reword.trainer.nn.Pointer;
import dev.reword.trainer.nn.Value;
import dev.reword.trainer.torch.Losses;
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
  public Map<String, NDArray> losses(Inputs in) {
    Value scores = rounding.apply(in.get("first_states")).logSoftmax();
    return Map.of("rounding", Losses.crossEntropy(array(scores), array(in.get("words"))));
  }
}
