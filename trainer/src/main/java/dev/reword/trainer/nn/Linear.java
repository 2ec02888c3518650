package dev.reword.trainer.nn;

import dev.reword.trainer.nn.Parameter.Start;

/** An affine map of the last axis. */
public final class Linear {
  private final Parameter weight;
  private final Parameter bias;

  /** Declares a map whose weights start as BERT's do. */
  public Linear(Parameters parameters, int in, int out) {
    this(parameters, in, out, 0.02, 0);
  }

  /** Declares a map with the given starting spread of weights and value of biases. */
  public Linear(Parameters parameters, int in, int out, double deviation, double offset) {
    weight = parameters.add("weight", 1, Start.normal(deviation), out, in);
    bias = parameters.add("bias", 1, Start.constant(offset), out);
  }

  /** Maps […, in] to […, out]. */
  public Value apply(Value x) {
    return x.linear(weight, bias);
  }
}
