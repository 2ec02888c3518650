package dev.reword.trainer.diffusion;

import dev.reword.diffusion.Schedule;
import dev.reword.diffusion.Style;
import dev.reword.text.WordTokenizer;
import dev.reword.trainer.diffusion.DiffusionNetwork.Inputs;
import dev.reword.trainer.nn.Linear;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.nn.Parameter.Start;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.nn.Value;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * The compact head. Each position chooses among C + S <em>slots</em>: the C common words, then the
 * source's tokens. The decoder reads the posterior mean in place of z_t, and the exact Gaussian
 * likelihood of each slot is added to its logit, as far as the decoder trusts it. A low-rank
 * <em>link</em> between neighbouring words lets rounding choose a whole sentence.
 */
final class PointerHead implements Head {
  private static final int LINK_WIDTH = 64;
  private static final int CANDIDATES = 12;

  private final int common;
  private final int reach;
  private final float keyScale;
  private final Parameter words;
  private final Parameter sourceWords;
  private final Parameter commonWords;
  private final Parameter commonPrior;
  private final Parameter commonKeys;
  private final Parameter commonLeft;
  private final Parameter commonRight;
  private final Parameter precision;
  private final Parameter fromStart;
  private final Parameter fromEnd;
  private final Parameter remaining;
  private final Parameter styles;
  private final Linear input;
  private final Linear commonQuery;
  private final Linear sourceQuery;
  private final Linear sourceKey;
  private final Linear sourceLeft;
  private final Linear sourceRight;
  private final Linear gate;
  private final Linear trust;
  private final Linear lengthHidden;
  private final Linear lengthOutput;

  PointerHead(Parameters all, Architecture shape, WordTokenizer tokenizer, Parameter words) {
    this.words = words;
    common = tokenizer.commonWords();
    reach = 2 * shape.maxPositions();
    int width = shape.width();
    int wordWidth = shape.wordWidth();
    keyScale = (float) (1 / Math.sqrt(wordWidth));
    Start near = (offset, random) -> -0.5 * Math.min(Math.abs(offset - reach), 5);

    sourceWords = all.add("source.words", 0, Start.normal(0.3), tokenizer.size(), width);
    commonWords = all.add("common.words", 0, Start.normal(1), common, wordWidth);
    commonPrior = all.add("common.prior", 5, (id, random) -> -1.5 * Math.log(id + 4.0), common);
    commonKeys = all.add("common.keys", 10, Start.normal(1), common, wordWidth);
    commonLeft = all.add("common.left", 10, Start.normal(0.1), common, LINK_WIDTH);
    commonRight = all.add("common.right", 10, Start.normal(0.1), common, LINK_WIDTH);
    precision = all.add("precision", 0, (t, random) -> precision(t), Schedule.END + 1, 1);
    fromStart = all.add("align.start", 20, near, 2L * reach);
    fromEnd = all.add("align.end", 20, near, 2L * reach);
    remaining = all.add("canvas.remaining", 3, Start.normal(0.1), reach, width);
    styles = all.add("styles", 5, Start.normal(0.1), Style.TABLE_ROWS, width);
    input = new Linear(all.in("canvas.input"), wordWidth, width, 0.03, 0);
    commonQuery = new Linear(all.in("common.query"), width, wordWidth, 0.03, 0);
    sourceQuery = new Linear(all.in("source.query"), width, wordWidth, 0.05, 0);
    sourceKey = new Linear(all.in("source.key"), width, wordWidth, 0.05, 0);
    sourceLeft = new Linear(all.in("source.left"), width, LINK_WIDTH, 0.02, 0);
    sourceRight = new Linear(all.in("source.right"), width, LINK_WIDTH, 0.005, 0);
    gate = new Linear(all.in("gate"), width, LINK_WIDTH, 0.005, 1);
    trust = new Linear(all.in("trust"), width, 1, 0, 1);
    lengthHidden = new Linear(all.in("length.hidden"), width, width);
    lengthOutput = new Linear(all.in("length.output"), width, shape.canvas().lengthClasses());
  }

  /** For word vectors of equal length, log p(z_t | w) = this × ⟨z_t, w⟩ + a constant. */
  private static double precision(int time) {
    return time == 0 ? 0 : Schedule.signal(time) / (1 - Schedule.alphaBar(time));
  }

  @Override
  public Value embedSource(Value source) {
    return source.lookup(sourceWords);
  }

  @Override
  public Map<String, Value> encode(Value memory, Inputs in) {
    Value left = sourceLeft.apply(memory);
    // Each token's right side holds its predecessor's left side, so a copied run links strongly.
    Value right = sourceRight.apply(memory).plus(left.delay());
    Value style = style(in).regroup(memory); // [B, samples, D]
    Value lengths =
        lengthOutput.apply(lengthHidden.apply(memory.mean()).plus(style.times(3f)).gelu());
    return Map.of(
        "memory", memory,
        "pointer_keys", sourceKey.apply(memory),
        "link_left", left,
        "link_right", right,
        "length_scores", lengths.logSoftmax());
  }

  private Value style(Inputs in) {
    return in.get("style").lookup(styles).mean(); // [N, 3] → [N, 1, D]
  }

  @Override
  public Value previous(Inputs in) {
    return in.get("previous_words").lookup(words);
  }

  @Override
  public Slots predict(Value noised, Value timeVectors, UnaryOperator<Value> decoder, Inputs in) {
    Value source = in.get("source");
    Value memory = in.get("memory");
    Value toGo = in.get("length").minus(noised.positions(1)); // [N, L]

    Value z = noised.times(in.get("time").lookup(precision));
    Value copied = z.regroup(source).dot(source.lookup(words)).regroup(z); // [N, L, S]
    Value alignment = alignment(source, toGo);
    Value posterior =
        z.linear(commonWords, commonPrior)
            .concat(copied.plus(alignment))
            .softmax(); // [N, L, C + S]

    Value commonMean = posterior.slice(0, common).mix(commonKeys);
    Value sourceMean = posterior.slice(common, Integer.MAX_VALUE).regroup(source).matmul(memory);
    Value states =
        decoder.apply(
            input
                .apply(commonMean.plus(timeVectors))
                .plus(sourceMean.regroup(z))
                .plus(toGo.plus(reach / 2).lookup(remaining))
                .plus(style(in).times(2f)));

    Value written = commonQuery.apply(states).times(keyScale).linear(commonKeys, commonPrior);
    Value pointed =
        sourceQuery.apply(states).times(keyScale).regroup(source).dot(in.get("pointer_keys"));
    Value likelihood = z.linear(commonWords, null).concat(copied).times(trust.apply(states));
    Value logits = written.concat(pointed.regroup(z).plus(alignment)).plus(likelihood);
    return new Slots(logits, gate.apply(states), in);
  }

  /** Scores each source token for each position [N, L, S], by distance from the start and end. */
  private Value alignment(Value source, Value toGo) {
    Value place = source.positions(1); // [S]
    Value start = place.minus(toGo.positions(1).expand(1)).plus(reach); // [L, S]
    Value end = place.minus(source.size(1)).plus(toGo.expand(2)).plus(reach + 1); // [N, L, S]
    return start.lookup(fromStart).plus(end.lookup(fromEnd));
  }

  /** The logits of every slot at every position, and the links between neighbours. */
  final class Slots implements Prediction {
    private final Value logits;
    private final Value gates;
    private final Inputs in;

    private Slots(Value logits, Value gates, Inputs in) {
      this.logits = logits;
      this.gates = gates;
      this.in = in;
    }

    /** Returns each position's logits [N, L, C + S], whatever its neighbours are. */
    Value logits() {
      return logits;
    }

    /** Returns each position's logits [N, L, C + S], given the text's word before it. */
    Value logitsAfter(Value text) {
      Value left = leftSides(text.delay().expand(2)).regroup(logits); // [N, L, R]
      Value pointed = left.regroup(in.get("source")).dot(in.get("link_right")).regroup(logits);
      return logits.plus(left.linear(commonRight, null).concat(pointed));
    }

    /** Keeps the best slots of each position, and scores each after each of the previous ones. */
    @Override
    public Map<String, Value> lattice() {
      Value source = in.get("source");
      Value slots = logits.top(Math.min(CANDIDATES, common)); // [N, L, K]
      Value flat = slots.regroup(source).expand(3).regroup(source); // [B, samples × L × K, 1]
      Value ids = source.afterRange(common).expand(2).take(flat, 1).shapedLike(slots);
      Value commonSlots = slots.atMost(common - 1);
      Value pointed = flat.matches(source.positions(1).plus(common)).matmul(in.get("link_right"));
      Value right =
          commonSlots
              .lookup(commonRight)
              .times(slots.matches(commonSlots).expand(3))
              .plus(pointed.unfold(slots)); // [N, L, K, R]
      Value scores = leftSides(ids.delay()).dot(right).plus(logits.take(slots, 2).expand(2));
      return Map.of("candidates", ids, "scores", scores.logSoftmax());
    }

    /** Returns what words [N, L, K] at the previous position ask of the next, as [N, L, K, R]. */
    private Value leftSides(Value ids) {
      Value source = in.get("source");
      Value flat = ids.expand(3).regroup(source); // [B, samples × L × K, 1]
      Value found = flat.matches(source.expand(1));
      Value shares = found.times(30f).softmax().times(found); // 1 ÷ repeats, or 0 if absent
      Value context = shares.matmul(in.get("link_left"));
      return ids.atMost(common - 1)
          .lookup(commonLeft)
          .plus(context.unfold(ids))
          .times(gates.expand(2));
    }
  }
}
