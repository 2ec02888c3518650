package dev.reword.benchmarks.studies;

import static dev.reword.meaning.Embeddings.dot;
import static dev.reword.meaning.Embeddings.sum;
import static dev.reword.meaning.Embeddings.unit;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.reword.diffusion.Schedule;
import dev.reword.trainer.nn.Tensor;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class AmbiguityTest {
  private static Tensor gaussian(Random random, int rows) {
    Tensor tensor = Tensor.zeros(rows, 5);
    for (int i = 0; i < tensor.data().length; i++) {
      tensor.data()[i] = (float) random.nextGaussian();
    }
    return tensor;
  }

  @Property(seed = "1", tries = 20)
  void followsTheFormulaAndIsZeroAtOneTime(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 2000) int t,
      @ForAll @IntRange(min = 1, max = 2000) int other) {
    Random random = new Random(seed);
    Tensor w = gaussian(random, 7);
    Tensor u = gaussian(random, Schedule.END + 1);
    float[] offset = sum(u.row(other), 1, u.row(t), -1);
    double expected = 0;
    for (int k = 0; k < w.rows(); k++) {
      for (int l = 0; l < w.rows(); l++) {
        float[] moved = sum(w.row(l), Schedule.signal(other), offset, 1);
        expected +=
            Math.abs(dot(unit(w.row(k)), unit(w.row(l))) - dot(unit(w.row(k)), unit(moved)));
      }
    }
    Ambiguity ambiguity = new Ambiguity(w, u, List.of(t, other));
    assertEquals(expected / 49, ambiguity.score(0, 1), 1e-5);
    assertEquals(0, ambiguity.score(0, 0), 1e-6);
    assertEquals(0, ambiguity.score(1, 1), 1e-6);
  }
}
