package dev.reword.trainer.inversion;

import static dev.reword.trainer.torch.TorchValue.array;
import static dev.reword.trainer.torch.TorchValue.scale;

import ai.djl.ndarray.NDArray;
import dev.reword.bundle.Bundle;
import dev.reword.text.WordTokenizer;
import dev.reword.trainer.nn.DecoderLayer;
import dev.reword.trainer.nn.Inputs;
import dev.reword.trainer.nn.Linear;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.nn.Parameter.Start;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.nn.Pass;
import dev.reword.trainer.nn.Pointer;
import dev.reword.trainer.nn.Value;
import dev.reword.trainer.pretrained.TextEncoder;
import dev.reword.trainer.torch.Losses;
import java.util.List;
import java.util.Map;

/**
 * The compact inverter. Beside the hidden states it reads h_0 of the words that are already sure
 * ({@code previous_words}) and a {@code length}, attends to the anchors ({@code source}), and
 * predicts words at every step.
 */
final class AnchoredBody implements Body {
  private static final int KEY_WIDTH = 128;
  private static final float LENGTH_WEIGHT = 0.2f;

  private final InversionDesign design;
  private final TextEncoder encoder;
  private final List<DecoderLayer> layers;
  private final Pointer pointer;
  private final int reach;
  private final Parameter remaining;
  private final Linear lengthHidden;
  private final Linear lengthOutput;

  AnchoredBody(Parameters all, InversionDesign design, WordTokenizer words, TextEncoder encoder) {
    this.design = design;
    this.encoder = encoder;
    int width = design.width();
    int longest = design.canvas().maxTokens();
    reach = design.canvas().positions(longest);
    layers = DecoderLayer.stack(all.in("inverter"), width, design.heads(), design.inverter());
    pointer = new Pointer(all, words.commonWords(), width, KEY_WIDTH);
    remaining = all.add("remaining", 3, Start.normal(0.2), 2L * reach, width);
    lengthHidden = new Linear(all.in("length.hidden"), width, width);
    lengthOutput = new Linear(all.in("length.output"), width, longest + 1);
  }

  @Override
  public Value input(Value x, Inputs in) {
    Value toGo = in.get("length").minus(x.positions(1)); // [N, L]
    return x.plus(encoder.input(in.get("previous_words"))).plus(toGo.plus(reach).lookup(remaining));
  }

  @Override
  public Value transform(Value x, Inputs in, Map<String, Value> outputs) {
    Value anchors = encoder.input(in.get("source"));
    for (DecoderLayer layer : layers) {
      x = layer.apply(x, layer.cross().keys(anchors), layer.cross().values(anchors));
    }
    outputs.putAll(pointer.encode(anchors));
    outputs.put("features", x);
    return x;
  }

  @Override
  public Map<String, Pass> passes() {
    return Map.of(
        Bundle.HEAD, in -> slots(in).lattice(),
        Bundle.LENGTH, in -> Map.of("length", lengthScores(in).top(1)));
  }

  private Pointer.Slots slots(Inputs in) {
    return pointer.predict(in.get("features"), null, in);
  }

  /** Returns the log probability of each number of tokens, from c alone, as [N, 1, 65]. */
  private Value lengthScores(Inputs in) {
    Value hidden = lengthHidden.apply(InversionNetwork.scaled(in, design)).gelu();
    return lengthOutput.apply(hidden).logSoftmax();
  }

  @Override
  public Map<String, NDArray> losses(Inputs in) {
    Map<String, NDArray> losses = Losses.words(slots(in), in.get("words"));
    NDArray length = Losses.crossEntropy(array(lengthScores(in)), array(in.get("true_length")));
    losses.put("length", scale(length, LENGTH_WEIGHT));
    return losses;
  }
}
