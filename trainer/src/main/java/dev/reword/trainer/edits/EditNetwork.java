package dev.reword.trainer.edits;

import dev.reword.Options;
import dev.reword.bundle.Bundle;
import dev.reword.edits.EditGenerator;
import dev.reword.edits.EditTable;
import dev.reword.edits.EditTokenizer;
import dev.reword.generate.Generator.BatchSampler;
import dev.reword.onnx.Network;
import dev.reword.trainer.Net;
import dev.reword.trainer.Objective;
import dev.reword.trainer.Recipe;
import dev.reword.trainer.data.Examples;
import dev.reword.trainer.diffusion.Noising;
import dev.reword.trainer.nn.EncoderLayer;
import dev.reword.trainer.nn.FeedForward;
import dev.reword.trainer.nn.Inputs;
import dev.reword.trainer.nn.Linear;
import dev.reword.trainer.nn.Norm;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.nn.Parameter.Start;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.nn.Pass;
import dev.reword.trainer.nn.Value;
import dev.reword.trainer.pretrained.TextEncoder;
import dev.reword.trainer.pretrained.WarmStart;
import java.util.List;
import java.util.Map;

/**
 * Scores the edits that fit each place of a text, and denoises a script of them. Shapes use B for
 * texts, M for samples of each, N for B × M, L for places, K for candidates, and E for edit width.
 */
public final class EditNetwork implements Net {
  static final String WORDS = "text.words";
  static final String VECTORS = "edits.vectors";
  static final String PRIOR = "edits.prior";

  /** How many of a place's candidates the steps choose among. */
  private static final int SHORTLIST = 12;

  /**
   * Sampling multiplies by this what the other edits add to a score, as classifier-free guidance
   * does. An edit that only makes sense beside another is then seldom made without it.
   */
  private static final float GUIDANCE = 2;

  private final EditDesign design;
  private final EditTokenizer tokenizer;
  private final Parameters parameters = new Parameters();
  private final TextEncoder encoder;
  private final Noising noising;
  private final Parameter vectors;
  private final Parameter prior;
  private final Parameter styles;
  private final FeedForward reading;
  private final Linear startQuery;
  private final Linear endQuery;
  private final Linear memory;
  private final Linear input;
  private final Norm inputNorm;
  private final List<EncoderLayer> decoder;
  private final Linear query;
  private final float scale;

  EditNetwork(EditDesign design, EditTokenizer tokenizer) {
    this.design = design;
    this.tokenizer = tokenizer;
    EditTable table = tokenizer.table();
    int width = design.width();
    int narrow = width / 2;
    int editWidth = design.editWidth();
    scale = (float) (1 / Math.sqrt(editWidth));
    var sizes =
        new TextEncoder.Config(
            tokenizer.size(),
            design.canvas().maxTokens() + 2,
            width,
            design.heads(),
            design.encoder().layers(),
            design.encoder().hidden());
    encoder = new TextEncoder(parameters.in("text").paced(0.5f), sizes, 0);
    noising = new Noising(parameters, editWidth);
    vectors = parameters.add(VECTORS, 8, Start.normal(1), table.size(), editWidth);
    prior = parameters.add(PRIOR, 8, (id, random) -> table.logOdds(id), table.size());
    styles = parameters.add("styles", 5, Start.normal(0.1), 2, narrow);
    reading = new FeedForward(parameters.in("reading"), width, width);
    startQuery = new Linear(parameters.in("start.query"), width, editWidth, 0.005, 0);
    endQuery = new Linear(parameters.in("end.query"), width, editWidth, 0.005, 0);
    memory = new Linear(parameters.in("memory"), width, narrow, 0.04, 0);
    input = new Linear(parameters.in("input"), editWidth, narrow, 0.06, 0);
    inputNorm = new Norm(parameters.in("input.norm"), narrow);
    decoder =
        EncoderLayer.stack(
            parameters.in("decoder").paced(2), narrow, design.heads() / 2, design.decoder());
    query = new Linear(parameters.in("query").paced(2), narrow, editWidth, 0.005, 0);
  }

  @Override
  public Parameters parameters() {
    return parameters;
  }

  @Override
  public Map<String, Pass> passes() {
    return Map.of(Bundle.ENCODER, this::shortlist, Bundle.STEP, in -> step(in, GUIDANCE));
  }

  /**
   * Scores every candidate by the words where it starts and ends, knowing nothing of other edits.
   *
   * @param in holds {@code source} [B, L], and {@code edits} and {@code ends} [B, L, K]
   * @return their {@code options} [B, L, K, E] and {@code logits}, and the decoder's {@code memory}
   */
  Map<String, Value> encode(Inputs in) {
    Value edits = in.get("edits");
    Value states = reading.apply(encoder.output(in.get("source"))); // [B, L, D]
    Value options = edits.lookup(vectors);
    Value atStart = startQuery.apply(states).expand(2).dot(options).shapedLike(edits);
    Value atEach = options.regroup(edits).dot(endQuery.apply(states)); // [B, L × K, L]
    Value atEnd = atEach.take(in.get("ends").expand(3).regroup(edits), 2).shapedLike(edits);
    Value logits = atStart.plus(atEnd).times(scale).plus(edits.lookup(prior));
    return Map.of("options", options, "logits", logits, "memory", memory.apply(states));
  }

  /** Narrows {@link #encode} to each place's likeliest candidates, of which KEEP is the first. */
  private Map<String, Value> shortlist(Inputs in) {
    Inputs all = Inputs.of(encode(in));
    Value edits = in.get("edits");
    Value isKeep = edits.matches(edits.minus(edits));
    Value best = all.get("logits").plus(isKeep.times(1000f)).top(SHORTLIST);
    Value shortlist = edits.take(best, 2);
    Value logits = all.get("logits").take(best, 2);
    return Map.of(
        "shortlist", shortlist,
        "options", shortlist.lookup(vectors),
        "logits", logits,
        "first_scores", logits.logSoftmax(),
        "memory", all.get("memory"));
  }

  /**
   * Runs one step: noises a script to a time, and scores each place's options afresh. A place reads
   * the noised edits before it.
   *
   * @param in holds what the encoder gave, {@code choices} [B, M, L] among the options, {@code
   *     time} and {@code style} [N, 1], and {@code epsilon} [N, L, E]
   * @param guidance 1 for the probabilities that are trained
   * @return {@code scores} [B, L, M, K], as log probabilities
   */
  Map<String, Value> step(Inputs in, float guidance) {
    Value choices = in.get("choices");
    Value options = in.get("options");
    Value flat = in.get("epsilon");
    Value chosen = choices.swap(1).expand(3).matches(options.positions(2)); // [B, L, M, K]
    Value clean = chosen.matmul(options).swap(1).regroup(flat); // [N, L, E]
    Value noised = noising.apply(clean, in).delay().plus(noising.timeVectors(in.get("time")));
    Value x = input.apply(noised).plus(in.get("style").lookup(styles));
    x = x.unfold(choices).plus(in.get("memory").expand(1)).regroup(flat);
    x = inputNorm.apply(x, x);
    for (EncoderLayer layer : decoder) {
      x = layer.applyCausally(x);
    }
    Value change = query.apply(x).times(scale * guidance).unfold(choices).swap(1).dot(options);
    return Map.of("scores", change.plus(in.get("logits").expand(2)).logSoftmax());
  }

  @Override
  public void warmUp(WarmStart start) {
    if (start.hasBert()) {
      start.copyWords(WORDS, tokenizer.words());
      start.copyInput("text.", 0);
      start.copyEncoder("text.encoder.", design.encoder());
    }
  }

  @Override
  public Objective objective(Examples examples, Recipe recipe) {
    return new EditObjective(this, design.editWidth(), tokenizer, examples, recipe.batchTokens());
  }

  @Override
  public BatchSampler sampler(Network engine) {
    var shape = new EditGenerator.Shape(design.editWidth(), design.canvas(), design.simplifies());
    Options options = Options.builder().raw(true).build();
    return new EditGenerator(engine, tokenizer, shape, design.sampling())
        .sampler(options, options.variety());
  }
}
