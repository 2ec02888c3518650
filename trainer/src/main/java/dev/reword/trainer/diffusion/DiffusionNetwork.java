package dev.reword.trainer.diffusion;

import dev.reword.Options;
import dev.reword.bundle.Bundle;
import dev.reword.diffusion.Plan;
import dev.reword.diffusion.Sampler;
import dev.reword.generate.Generator.BatchSampler;
import dev.reword.onnx.Network;
import dev.reword.text.Tokenizer;
import dev.reword.text.WordTokenizer;
import dev.reword.trainer.Net;
import dev.reword.trainer.Objective;
import dev.reword.trainer.Recipe;
import dev.reword.trainer.data.Examples;
import dev.reword.trainer.inversion.Bottleneck;
import dev.reword.trainer.nn.DecoderLayer;
import dev.reword.trainer.nn.Inputs;
import dev.reword.trainer.nn.Norm;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.nn.Parameter.Start;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.nn.Pass;
import dev.reword.trainer.nn.Tensor;
import dev.reword.trainer.nn.Value;
import dev.reword.trainer.pretrained.Vectors;
import dev.reword.trainer.pretrained.WarmStart;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The encoder-decoder that denoises a rewording of a source. Shapes use B for texts, S for source
 * tokens, N for B × samples, L for canvas positions, D for the width and E for the word width.
 */
public final class DiffusionNetwork implements Net {
  private final Architecture shape;
  private final Tokenizer tokenizer;
  private final Parameters parameters = new Parameters();
  private final Parameter words;
  private final Noising noising;
  private final SourceReader reader;
  private final Parameter canvasPositions;
  private final Norm canvasNorm;
  private final List<DecoderLayer> decoder;
  private final Head head;

  DiffusionNetwork(Architecture shape, Tokenizer tokenizer) {
    this.shape = shape;
    this.tokenizer = tokenizer;
    int width = shape.width();
    int wordWidth = shape.wordWidth();
    words =
        parameters.add(
            "words", shape.pointer() ? 0 : 1, Start.normal(1), tokenizer.size(), wordWidth);
    noising = new Noising(parameters, wordWidth);
    canvasPositions =
        parameters.add("canvas.positions", 3, Start.normal(0.1), shape.maxPositions(), width);
    canvasNorm = new Norm(parameters.in("canvas.norm"), width);
    reader = SourceReader.of(parameters, shape, tokenizer, words);
    decoder = DecoderLayer.stack(parameters.in("decoder"), width, shape.heads(), shape.decoder());
    head =
        shape.pointer()
            ? new PointerHead(parameters, shape, (WordTokenizer) tokenizer, words)
            : new EmbeddingHead(parameters, shape, words);
  }

  @Override
  public Parameters parameters() {
    return parameters;
  }

  @Override
  public Map<String, Pass> passes() {
    return Map.of(Bundle.ENCODER, this::encode, Bundle.STEP, this::step);
  }

  @Override
  public void warmUp(WarmStart start) {
    reader.warmUp(start);
    if (tokenizer instanceof WordTokenizer list) {
      // The likelihood relies on the word vectors having one length.
      Tensor common = Vectors.normaliseRows(start.get("words")).head(list.commonWords());
      start.put("common.words", common);
      start.put("common.keys", common.times(1));
    }
  }

  @Override
  public Optional<Bottleneck> bottleneck() {
    return reader.pooling();
  }

  @Override
  public Objective objective(Examples examples, Recipe recipe) {
    return new DiffusionObjective(this, shape, tokenizer, examples, recipe);
  }

  @Override
  public BatchSampler sampler(Network engine) {
    Options options = Options.builder().raw(true).build();
    Plan plan = Plan.of(options, options.variety(), shape.sampling(), shape.minTime());
    return new Sampler(engine, shape.geometry(), tokenizer, plan);
  }

  /**
   * Reads the source, once for all samples and steps. The result is what {@link #step} needs.
   *
   * @param in holds {@code source} [B, S], and whatever the head asks for
   */
  Map<String, Value> encode(Inputs in) {
    Value memory = reader.read(in.get("source"));
    Map<String, Value> encoded = SourceReader.attended(decoder, memory);
    encoded.putAll(head.encode(memory, in));
    return encoded;
  }

  /**
   * Runs one sampling step: noises the last prediction to a time, and predicts afresh.
   *
   * @param in holds what {@link #encode} read and gave, {@code time} [N, 1], {@code epsilon} [N, L,
   *     E], and the last prediction in the head's form
   * @return {@code candidates} [N, L, K], {@code scores} [N, L, K, K], and whatever the head adds
   */
  Map<String, Value> step(Inputs in) {
    return predict(head.previous(in), in).lattice();
  }

  /** Noises clean vectors [N, L, E] by equation 1, and denoises them. */
  Head.Prediction predict(Value clean, Inputs in) {
    Value timeVectors = noising.timeVectors(in.get("time"));
    return head.predict(noising.apply(clean, in), timeVectors, x -> decode(x, in), in);
  }

  private Value decode(Value input, Inputs in) {
    Value x = canvasNorm.apply(input, input.positions(1).expand(0).lookup(canvasPositions));
    for (int i = 0; i < decoder.size(); i++) {
      x = decoder.get(i).apply(x, in.get("keys_" + i), in.get("values_" + i));
    }
    return x;
  }

  /** Returns the word embeddings w. */
  Parameter words() {
    return words;
  }

  Noising noising() {
    return noising;
  }
}
