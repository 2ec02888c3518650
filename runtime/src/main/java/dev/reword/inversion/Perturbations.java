package dev.reword.inversion;

import static dev.reword.meaning.Embeddings.dot;
import static dev.reword.meaning.Embeddings.sum;
import static dev.reword.meaning.Embeddings.unit;

import java.util.random.RandomGenerator;

/** The two ways of moving a text's unit vector before it is inverted. */
public final class Perturbations {
  private Perturbations() {}

  /** ρ-sampling: c′ = ρ c + √(1−ρ²) · unit(ε − (c·ε) c), so that cos(c, c′) = ρ exactly. */
  public static float[] atCosine(float[] c, double rho, RandomGenerator random) {
    float[] epsilon = new float[c.length];
    for (int i = 0; i < c.length; i++) {
      epsilon[i] = (float) random.nextGaussian();
    }
    return sum(c, rho, unit(sum(epsilon, 1, c, -dot(c, epsilon))), Math.sqrt(1 - rho * rho));
  }

  /** An additive analogy: unit(c − a + b). */
  static float[] analogy(float[] c, float[] a, float[] b) {
    return unit(sum(sum(c, 1, a, -1), 1, b, 1));
  }
}
