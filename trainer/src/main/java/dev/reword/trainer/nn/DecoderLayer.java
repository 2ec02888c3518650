package dev.reword.trainer.nn;

import java.util.List;
import java.util.stream.IntStream;

/** A Transformer layer that also attends to a source. */
public final class DecoderLayer {
  private final Attention self;
  private final Attention cross;
  private final FeedForward feedForward;

  /** Declares layers, named by their numbers. */
  public static List<DecoderLayer> stack(Parameters parameters, int width, int heads, Stack sizes) {
    return IntStream.range(0, sizes.layers())
        .mapToObj(i -> new DecoderLayer(parameters.in("" + i), width, heads, sizes.hidden()))
        .toList();
  }

  private DecoderLayer(Parameters parameters, int width, int heads, int hidden) {
    self = new Attention(parameters.in("self"), width, heads);
    cross = new Attention(parameters.in("cross"), width, heads);
    feedForward = new FeedForward(parameters.in("feed"), width, hidden);
  }

  /** Returns the attention to the text that is being written. */
  public Attention self() {
    return self;
  }

  /** Returns the attention to the source, whose keys and values are computed once per text. */
  public Attention cross() {
    return cross;
  }

  /** Transforms [batch × samples, length, width], given the source's keys and values. */
  public Value apply(Value x, Value keys, Value values) {
    return finish(self.apply(x, false), keys, values);
  }

  /** Does all that follows {@link #self()}. */
  public Value finish(Value attended, Value keys, Value values) {
    return feedForward.apply(cross.apply(attended, keys, values));
  }
}
