package dev.reword.trainer.diffusion;

import dev.reword.diffusion.Schedule;
import dev.reword.diffusion.Style;
import dev.reword.text.WordTokenizer;
import dev.reword.trainer.nn.Inputs;
import dev.reword.trainer.nn.Linear;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.nn.Parameter.Start;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.nn.Pointer;
import dev.reword.trainer.nn.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * The compact head: a {@link Pointer}, told a style and a length. The decoder reads the posterior
 * mean in place of z_t, and the exact Gaussian likelihood of each slot is added to its logit, as
 * far as the decoder trusts it.
 */
final class PointerHead implements Head {

  private final int common;
  private final int reach;
  private final Parameter words;
  private final Parameter commonWords;
  private final Parameter precision;
  private final Parameter fromStart;
  private final Parameter fromEnd;
  private final Parameter remaining;
  private final Parameter styles;
  private final Pointer pointer;
  private final Linear input;
  private final Linear trust;
  private final Linear lengthHidden;
  private final Linear lengthOutput;

  PointerHead(Parameters all, Architecture shape, WordTokenizer tokenizer, Parameter words) {
    this.words = words;
    common = tokenizer.commonWords();
    reach = 2 * shape.maxPositions();
    int width = shape.width();
    int wordWidth = shape.wordWidth();
    Start near = (offset, random) -> -0.5 * Math.min(Math.abs(offset - reach), 5);

    commonWords = all.add("common.words", 0, Start.normal(1), common, wordWidth);
    precision = all.add("precision", 0, (t, random) -> precision(t), Schedule.END + 1, 1);
    fromStart = all.add("align.start", 20, near, 2L * reach);
    fromEnd = all.add("align.end", 20, near, 2L * reach);
    remaining = all.add("canvas.remaining", 3, Start.normal(0.1), reach, width);
    styles = all.add("styles", 5, Start.normal(0.1), Style.TABLE_ROWS, width);
    pointer = new Pointer(all, common, width, wordWidth);
    input = new Linear(all.in("canvas.input"), wordWidth, width, 0.03, 0);
    trust = new Linear(all.in("trust"), width, 1, 0, 1);
    lengthHidden = new Linear(all.in("length.hidden"), width, width);
    lengthOutput = new Linear(all.in("length.output"), width, shape.canvas().lengthClasses());
  }

  /** For word vectors of equal length, log p(z_t | w) = this × ⟨z_t, w⟩ + a constant. */
  private static double precision(int time) {
    return time == 0 ? 0 : Schedule.signal(time) / (1 - Schedule.alphaBar(time));
  }

  @Override
  public Map<String, Value> encode(Value memory, Inputs in) {
    Value style = style(in).regroup(memory); // [B, samples, D]
    Value lengths =
        lengthOutput.apply(lengthHidden.apply(memory.mean()).plus(style.times(3f)).gelu());
    Map<String, Value> encoded = new HashMap<>(pointer.encode(memory));
    encoded.put("memory", memory);
    encoded.put("length_scores", lengths.logSoftmax());
    return encoded;
  }

  private Value style(Inputs in) {
    return in.get("style").lookup(styles).mean(); // [N, 3] → [N, 1, D]
  }

  @Override
  public Value previous(Inputs in) {
    return in.get("previous_words").lookup(words);
  }

  @Override
  public Words predict(Value noised, Value timeVectors, UnaryOperator<Value> decoder, Inputs in) {
    Value source = in.get("source");
    Value memory = in.get("memory");
    Value toGo = in.get("length").minus(noised.positions(1)); // [N, L]

    Value z = noised.times(in.get("time").lookup(precision));
    Value copied = z.regroup(source).dot(source.lookup(words)).regroup(z); // [N, L, S]
    Value alignment = alignment(source, toGo);
    Value posterior =
        z.linear(commonWords, pointer.prior())
            .concat(copied.plus(alignment))
            .softmax(); // [N, L, C + S]

    Value commonMean = posterior.slice(0, common).mix(pointer.keys());
    Value sourceMean = posterior.slice(common, Integer.MAX_VALUE).regroup(source).matmul(memory);
    Value states =
        decoder.apply(
            input
                .apply(commonMean.plus(timeVectors))
                .plus(sourceMean.regroup(z))
                .plus(toGo.plus(reach / 2).lookup(remaining))
                .plus(style(in).times(2f)));

    Value likelihood = z.linear(commonWords, null).concat(copied).times(trust.apply(states));
    return new Words(pointer.predict(states, alignment, in).plus(likelihood));
  }

  /** Scores each source token for each position [N, L, S], by distance from the start and end. */
  private Value alignment(Value source, Value toGo) {
    Value place = source.positions(1); // [S]
    Value start = place.minus(toGo.positions(1).expand(1)).plus(reach); // [L, S]
    Value end = place.minus(source.size(1)).plus(toGo.expand(2)).plus(reach + 1); // [N, L, S]
    return start.lookup(fromStart).plus(end.lookup(fromEnd));
  }

  /** The slots' scores at every position. */
  record Words(Pointer.Slots slots) implements Prediction {
    @Override
    public Map<String, Value> lattice() {
      return slots.lattice();
    }
  }
}
