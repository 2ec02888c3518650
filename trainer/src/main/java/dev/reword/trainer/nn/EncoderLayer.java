package dev.reword.trainer.nn;

/** A BERT layer. */
public final class EncoderLayer {
  private final Attention self;
  private final FeedForward feedForward;

  /** Declares the layer's parameters. */
  public EncoderLayer(Parameters parameters, int width, int heads, int hidden) {
    self = new Attention(parameters.in("self"), width, heads);
    feedForward = new FeedForward(parameters.in("feed"), width, hidden);
  }

  /** Transforms [batch, length, width]. */
  public Value apply(Value x) {
    return feedForward.apply(self.apply(x));
  }
}
