package dev.reword.trainer.nn;

/** The position-wise half of a Transformer layer, with its residual connection. */
public final class FeedForward {
  private final Linear up;
  private final Linear down;
  private final Norm norm;

  /** Declares the two projections and the normalisation. */
  public FeedForward(Parameters parameters, int width, int hidden) {
    up = new Linear(parameters.in("up"), width, hidden);
    down = new Linear(parameters.in("down"), hidden, width);
    norm = new Norm(parameters.in("norm"), width);
  }

  /** Transforms [batch, length, width]. */
  public Value apply(Value x) {
    return norm.apply(x, down.apply(up.apply(x).gelu()));
  }
}
