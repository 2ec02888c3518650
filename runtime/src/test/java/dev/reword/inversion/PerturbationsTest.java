package dev.reword.inversion;

import static dev.reword.meaning.Embeddings.dot;
import static dev.reword.meaning.Embeddings.unit;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PerturbationsTest {
  @Property(seed = "1", tries = 300)
  void aSampleIsAUnitVectorAtExactlyRho(
      @ForAll @DoubleRange(min = 0.01, max = 1) double rho,
      @ForAll @IntRange(min = 4, max = 768) int width,
      @ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    float[] raw = new float[width];
    for (int i = 0; i < width; i++) {
      raw[i] = (float) random.nextGaussian();
    }
    float[] c = unit(raw);
    float[] moved = Perturbations.atCosine(c, rho, random);
    assertEquals(rho, dot(c, moved), 1e-5);
    assertEquals(1, dot(moved, moved), 1e-5);
  }

  @Test
  void anAnalogySwapsWhatTheNeighboursDifferIn() {
    float[] c = {0.6f, 0.8f, 0, 0};
    float[] a = {0.6f, 0, 0.8f, 0};
    float[] b = {0, 0, 0.8f, 0.6f};
    assertArrayEquals(new float[] {0, 0.8f, 0, 0.6f}, Perturbations.analogy(c, a, b), 1e-6f);
  }
}
