package dev.reword.trainer.nn;

import dev.reword.trainer.nn.Parameter.Start;

/** A residual connection followed by layer normalisation. */
public final class Norm {
  /** Added to the variance, as in BERT. */
  public static final float EPSILON = 1e-12f;

  private final Parameter gain;
  private final Parameter bias;

  /** Declares the gain and bias. */
  public Norm(Parameters parameters, int width) {
    gain = parameters.add("weight", 1, Start.constant(1), width);
    bias = parameters.add("bias", 1, Start.constant(0), width);
  }

  /** Normalises the sum of two [batch, length, width] tensors. */
  public Value apply(Value x, Value change) {
    return x.addAndNormalise(change, gain, bias);
  }
}
