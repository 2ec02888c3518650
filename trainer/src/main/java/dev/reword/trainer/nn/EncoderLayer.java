package dev.reword.trainer.nn;

import java.util.List;
import java.util.stream.IntStream;

/** A BERT layer. */
public final class EncoderLayer {
  private final Attention self;
  private final FeedForward feedForward;

  /** Declares layers, named by their numbers. */
  public static List<EncoderLayer> stack(Parameters parameters, int width, int heads, Stack sizes) {
    return IntStream.range(0, sizes.layers())
        .mapToObj(i -> new EncoderLayer(parameters.in("" + i), width, heads, sizes.hidden()))
        .toList();
  }

  private EncoderLayer(Parameters parameters, int width, int heads, int hidden) {
    self = new Attention(parameters.in("self"), width, heads);
    feedForward = new FeedForward(parameters.in("feed"), width, hidden);
  }

  /** Transforms [batch, length, width]. */
  public Value apply(Value x) {
    return feedForward.apply(self.apply(x, false));
  }

  /** Transforms [batch, length, width], so that no position depends on a later one. */
  public Value applyCausally(Value x) {
    return feedForward.apply(self.apply(x, true));
  }
}
