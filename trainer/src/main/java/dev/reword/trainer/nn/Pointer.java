package dev.reword.trainer.nn;

import dev.reword.trainer.nn.Parameter.Start;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Predicts words among C + S <em>slots</em>: the C common words, then the S tokens of {@code
 * source}. A low-rank <em>link</em> between neighbouring words lets rounding choose a whole
 * sentence.
 */
public final class Pointer {
  private static final int LINK_WIDTH = 64;
  private static final int CANDIDATES = 12;

  private final int common;
  private final float keyScale;
  private final Parameter commonPrior;
  private final Parameter commonKeys;
  private final Parameter commonLeft;
  private final Parameter commonRight;
  private final Linear commonQuery;
  private final Linear sourceQuery;
  private final Linear sourceKey;
  private final Linear sourceLeft;
  private final Linear sourceRight;
  private final Linear gate;

  /** Declares the head, for states of one width and keys of another. */
  public Pointer(Parameters all, int common, int width, int keyWidth) {
    this.common = common;
    keyScale = (float) (1 / Math.sqrt(keyWidth));
    commonPrior = all.add("common.prior", 5, (id, random) -> -1.5 * Math.log(id + 4.0), common);
    commonKeys = all.add("common.keys", 10, Start.normal(1), common, keyWidth);
    commonLeft = all.add("common.left", 10, Start.normal(0.1), common, LINK_WIDTH);
    commonRight = all.add("common.right", 10, Start.normal(0.1), common, LINK_WIDTH);
    commonQuery = new Linear(all.in("common.query"), width, keyWidth, 0.03, 0);
    sourceQuery = new Linear(all.in("source.query"), width, keyWidth, 0.05, 0);
    sourceKey = new Linear(all.in("source.key"), width, keyWidth, 0.05, 0);
    sourceLeft = new Linear(all.in("source.left"), width, LINK_WIDTH, 0.02, 0);
    sourceRight = new Linear(all.in("source.right"), width, LINK_WIDTH, 0.005, 0);
    gate = new Linear(all.in("gate"), width, LINK_WIDTH, 0.005, 1);
  }

  /** Returns the lattice of a head with no pointer: each position's one best word, from logits. */
  public static Map<String, Value> bestWords(Value logits) {
    Value best = logits.top(1);
    return Map.of("candidates", best, "scores", logits.logSoftmax().take(best, 2).expand(2));
  }

  /** Returns the common words' log prior. */
  public Parameter prior() {
    return commonPrior;
  }

  /** Returns the common words' keys. */
  public Parameter keys() {
    return commonKeys;
  }

  /** Derives from the source's states [B, S, D] what {@link #predict} reads of them. */
  public Map<String, Value> encode(Value memory) {
    Value left = sourceLeft.apply(memory);
    // Each token's right side holds its predecessor's left side, so a copied run links strongly.
    Value right = sourceRight.apply(memory).plus(left.delay());
    return Map.of("pointer_keys", sourceKey.apply(memory), "link_left", left, "link_right", right);
  }

  /**
   * Scores the slots for states [N, L, D].
   *
   * @param bias what is added to the source's logits [N, L, S], if anything
   */
  public Slots predict(Value states, @Nullable Value bias, Inputs in) {
    Value written = commonQuery.apply(states).times(keyScale).linear(commonKeys, commonPrior);
    Value queries = sourceQuery.apply(states).times(keyScale).regroup(in.get("source"));
    Value pointed = queries.dot(in.get("pointer_keys")).regroup(states);
    return new Slots(
        written.concat(bias == null ? pointed : pointed.plus(bias)), gate.apply(states), in);
  }

  /** The logits of every slot at every position, and the links between neighbours. */
  public final class Slots {
    private final Value logits;
    private final Value gates;
    private final Inputs in;

    private Slots(Value logits, Value gates, Inputs in) {
      this.logits = logits;
      this.gates = gates;
      this.in = in;
    }

    /** Returns each position's logits [N, L, C + S], whatever its neighbours are. */
    public Value logits() {
      return logits;
    }

    /** Returns each position's logits [N, L, C + S], given the word before each. */
    public Value logitsGiven(Value previous) {
      Value left = leftSides(previous.expand(2)).regroup(logits); // [N, L, R]
      Value pointed = left.regroup(in.get("source")).dot(in.get("link_right")).regroup(logits);
      return logits.plus(left.linear(commonRight, null).concat(pointed));
    }

    /** Returns these slots with something added to their logits. */
    public Slots plus(Value evidence) {
      return new Slots(logits.plus(evidence), gates, in);
    }

    /**
     * Returns the slots [N, L, 1 + S] that may spell a text: its own common one, and the source's.
     */
    public Value slotsOf(Value text) {
      Value wanted = text.expand(2);
      Value pointers = wanted.minus(wanted).plus(in.get("source").positions(1).plus(common));
      return wanted.atMost(common - 1).concat(pointers);
    }

    /** Returns 1 for each of {@link #slotsOf} that does spell the text, and 0 for the rest. */
    public Value spells(Value text) {
      Value wanted = text.expand(2);
      Value own = wanted.matches(wanted.atMost(common - 1));
      return own.concat(wanted.matches(in.get("source").expand(1)));
    }

    /** Keeps the best slots of each position, and scores each after each of the previous ones. */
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
