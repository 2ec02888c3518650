package dev.reword.trainer.inversion;

import dev.reword.Options;
import dev.reword.bundle.Bundle;
import dev.reword.generate.Generator.BatchSampler;
import dev.reword.inversion.InversionSampler;
import dev.reword.inversion.Layers;
import dev.reword.onnx.Network;
import dev.reword.text.Tokenizer;
import dev.reword.text.WordTokenizer;
import dev.reword.trainer.Net;
import dev.reword.trainer.Objective;
import dev.reword.trainer.Recipe;
import dev.reword.trainer.data.Examples;
import dev.reword.trainer.nn.Inputs;
import dev.reword.trainer.nn.Linear;
import dev.reword.trainer.nn.Norm;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.nn.Parameter.Start;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.nn.Pass;
import dev.reword.trainer.nn.Value;
import dev.reword.trainer.pretrained.TextEncoder;
import dev.reword.trainer.pretrained.Vectors;
import dev.reword.trainer.pretrained.WarmStart;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A frozen text encoder, and the one network g that predicts each of its layers from the next:
 * ĥ_{l−1} = g(c, z_l, l). Shapes use N for texts, L for positions and D for the width.
 */
public final class InversionNetwork implements Net {
  private final InversionDesign design;
  private final Tokenizer tokenizer;
  private final Parameters parameters = new Parameters();
  private final Bottleneck bottleneck;
  private final TextEncoder encoder;
  private final Parameter steps;
  private final Parameter positions;
  private final Parameter readings;
  private final Norm stateNorm;
  private final Norm inputNorm;
  private final Linear stateInput;
  private final Linear vectorInput;
  private final Linear output;
  private final Body body;

  InversionNetwork(InversionDesign design, Tokenizer tokenizer) {
    this.design = design;
    this.tokenizer = tokenizer;
    int width = design.width();
    int places = design.canvas().positions(design.canvas().maxTokens());
    bottleneck =
        new Bottleneck(parameters, tokenizer, places, width, design.heads(), design.encoder());
    encoder = bottleneck.encoder();
    steps = parameters.add("steps", 3, Start.normal(0.1), design.depth() + 2L, width);
    positions = parameters.add("positions", 3, Start.normal(0.3), places, width);
    readings =
        parameters.add("readings", 10, (i, random) -> 1 + random.nextGaussian(), places, width);
    stateNorm = new Norm(parameters.in("state.norm"), width);
    inputNorm = new Norm(parameters.in("input.norm"), width);
    stateInput = new Linear(parameters.in("state.input"), width, width, 0.005, 0);
    vectorInput = new Linear(parameters.in("vector.input"), width, width, 0.01, 0);
    output = new Linear(parameters.in("output"), width, width);
    body =
        tokenizer instanceof WordTokenizer words
            ? new AnchoredBody(parameters, design, words, encoder)
            : new PublishedBody(parameters, design, tokenizer.size());
  }

  @Override
  public Parameters parameters() {
    return parameters;
  }

  @Override
  public Map<String, Pass> passes() {
    Map<String, Pass> passes = new HashMap<>(body.passes());
    passes.put(Bundle.ENCODER, in -> Map.of("embedding", encoder.embed(in.get("source"))));
    passes.put(Bundle.STEP, this::step);
    return passes;
  }

  /**
   * Predicts the states of the layer below.
   *
   * @param in holds {@code embedding} [N, 1, D], {@code layer} [N, 1], {@code previous_states} [N,
   *     L, D], their noise u ε as {@code epsilon}, and whatever the body asks for
   */
  Map<String, Value> step(Inputs in) {
    Value h = in.get("previous_states");
    Value z = h.plus(h.norm().times(in.get("epsilon")));
    Value place = h.positions(1).expand(0);
    // z is up to √D times as long as h, so it is normalised before anything is added to it.
    // Each position reads c through weights of its own, since at first c is all there is.
    Value x =
        stateInput
            .apply(stateNorm.apply(z, z))
            .plus(vectorInput.apply(scaled(in, design)).times(place.lookup(readings)))
            .plus(in.get("layer").lookup(steps));
    Map<String, Value> outputs = new HashMap<>();
    Value features =
        body.transform(inputNorm.apply(body.input(x, in), place.lookup(positions)), in, outputs);
    outputs.put("states", output.apply(features));
    return outputs;
  }

  /** Returns c with cells of about 1. */
  static Value scaled(Inputs in, InversionDesign design) {
    return in.get("embedding").times((float) Math.sqrt(design.width()));
  }

  TextEncoder encoder() {
    return encoder;
  }

  Layers layers() {
    return design.layers();
  }

  Tokenizer tokenizer() {
    return tokenizer;
  }

  @Override
  public void warmUp(WarmStart start) {
    bottleneck.warmUp(start);
    if (start.hasBert() && tokenizer instanceof WordTokenizer words) {
      start.reduceWords(Bottleneck.PREFIX + "words", "common.keys", words);
      Vectors.normaliseRows(start.get("common.keys"));
      start.copyDecoder("inverter.", design.inverter(), 0);
    }
  }

  @Override
  public Optional<Bottleneck> bottleneck() {
    return Optional.of(bottleneck);
  }

  @Override
  public Objective objective(Examples examples, Recipe recipe) {
    return body.objective(this, examples, recipe.batchTokens());
  }

  /** Samples at ρ = 1, to show how well texts are rebuilt. */
  @Override
  public BatchSampler sampler(Network engine) {
    return new InversionSampler(
        engine, design.layers(), tokenizer, Options.builder().raw(true).build(), 1);
  }
}
