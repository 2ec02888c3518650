package dev.reword.trainer.inversion;

import dev.reword.bundle.Bundle;
import dev.reword.text.WordTokenizer;
import dev.reword.trainer.Objective;
import dev.reword.trainer.data.Examples;
import dev.reword.trainer.nn.DecoderLayer;
import dev.reword.trainer.nn.Inputs;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.nn.Parameter.Start;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.nn.Pass;
import dev.reword.trainer.nn.Pointer;
import dev.reword.trainer.nn.Value;
import dev.reword.trainer.pretrained.TextEncoder;
import java.util.List;
import java.util.Map;

/**
 * The compact inverter. Beside the hidden states it reads h_0 of the words that are already sure
 * ({@code previous_words}) and a {@code length}, attends to the anchors ({@code source}), and
 * predicts words at every step.
 */
final class AnchoredBody implements Body {
  private static final int KEY_WIDTH = 128;

  private final TextEncoder encoder;
  private final List<DecoderLayer> layers;
  private final Pointer pointer;
  private final WordTokenizer words;
  private final Guesser guesser;
  private final int reach;
  private final Parameter remaining;
  private final Parameter places;
  private final Parameter nearness;

  AnchoredBody(Parameters all, InversionDesign design, WordTokenizer words, TextEncoder encoder) {
    this.encoder = encoder;
    this.words = words;
    guesser = new Guesser(all.in("guess"), design, words, encoder);
    int width = design.width();
    reach = design.canvas().positions(design.canvas().maxTokens());
    layers = DecoderLayer.stack(all.in("inverter"), width, design.heads(), design.inverter());
    pointer = new Pointer(all, words.commonWords(), width, KEY_WIDTH);
    remaining = all.add("remaining", 3, Start.normal(0.2), 2L * reach, width);
    places = all.add("anchor.places", 3, waves(width), reach, width);
    nearness =
        all.add(
            "anchor.nearness",
            10,
            (i, random) -> 1 - 0.5 * Math.min(Math.abs(i - reach), 8),
            2L * reach);
  }

  /** Starts near places with near vectors. */
  private static Start waves(int width) {
    return (index, random) -> {
      int place = index / width;
      int cell = index % width;
      return 0.5 * Math.sin(place * (0.05 + cell % 24 / 24.0) + cell);
    };
  }

  @Override
  public Value input(Value x, Inputs in) {
    Value toGo = in.get("length").minus(x.positions(1)); // [N, L]
    return x.plus(encoder.input(in.get("previous_words"))).plus(toGo.plus(reach).lookup(remaining));
  }

  @Override
  public Value transform(Value x, Inputs in, Map<String, Value> outputs) {
    Value anchors = encoder.input(in.get("source")).plus(in.get("source_places").lookup(places));
    for (DecoderLayer layer : layers) {
      x = layer.apply(x, layer.cross().keys(anchors), layer.cross().values(anchors));
    }
    outputs.putAll(pointer.encode(anchors));
    outputs.put("features", x);
    return x;
  }

  @Override
  public Map<String, Pass> passes() {
    return Map.of(Bundle.HEAD, in -> slots(in).lattice(), Bundle.GUESS, guesser::pass);
  }

  Pointer.Slots slots(Inputs in) {
    Value features = in.get("features");
    Value place = in.get("source_places").expand(1); // [N, 1, S]
    Value offset = place.minus(features.positions(1).expand(1)).plus(reach); // [N, L, S]
    Value ordered = place.atMost(1).matches(place.minus(place).plus(1));
    return pointer.predict(features, offset.lookup(nearness).times(ordered), in);
  }

  @Override
  public Objective objective(InversionNetwork network, Examples examples, int batchTokens) {
    return new WalkObjective(network, this, words, examples, batchTokens);
  }

  Guesser guesser() {
    return guesser;
  }
}
