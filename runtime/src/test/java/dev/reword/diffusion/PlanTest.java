package dev.reword.diffusion;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.reword.Options;
import dev.reword.RewordException;
import dev.reword.Spacing;
import java.util.Comparator;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PlanTest {
  private static final Sampling DEFAULTS =
      new Sampling(4, Spacing.EVEN, List.of(new Style(3, 0, 0)), 0);

  private static List<Integer> times(Options.Builder options, int minTime) {
    return Plan.of(options.build(), 0.5, DEFAULTS, minTime).times();
  }

  @Test
  void evenStepsSkipEqualStretches() {
    assertEquals(List.of(2000, 1500, 1000, 500), times(Options.builder(), 1));
    assertEquals(List.of(2000, 1900, 1800, 1700), times(Options.builder(), 1601));
  }

  @Test
  void noiseHeavyStepsCrowdAtTheStart() {
    assertEquals(
        List.of(2000, 1874, 1499, 874), times(Options.builder().spacing(Spacing.NOISE_HEAVY), 1));
  }

  @Test
  void stoppingEarlyLeavesOutTheLaterSteps() {
    assertEquals(List.of(2000, 1500, 1000), times(Options.builder().stopAt(1000), 1));
    assertEquals(List.of(2000), times(Options.builder().stopAt(2000), 1));
  }

  @Test
  void timesOutsideTheTrainedRangeAreRefused() {
    var early =
        assertThrows(RewordException.class, () -> times(Options.builder().stopAt(900), 1500));
    assertTrue(early.getMessage().contains("1500 to 2000"));
    assertThrows(RewordException.class, () -> times(Options.builder().stopAt(2001), 1500));
    assertThrows(RewordException.class, () -> times(Options.builder().steps(502), 1500));
  }

  @Test
  void varietyMovesTheDeparture() {
    Options options = Options.builder().build();
    assertEquals(List.of(new Style(1, 0, 0)), Plan.of(options, 0, DEFAULTS, 1).styles());
    assertEquals(List.of(new Style(5, 0, 0)), Plan.of(options, 1.5, DEFAULTS, 1).styles());
  }

  @Property(seed = "1", tries = 200)
  void stepsFallStrictlyWithinTheRange(
      @ForAll @IntRange(min = 1, max = 501) int steps, @ForAll Spacing spacing) {
    List<Integer> times = times(Options.builder().steps(steps).spacing(spacing), 1500);
    assertEquals(times.stream().distinct().sorted(Comparator.reverseOrder()).toList(), times);
    assertEquals(steps, times.size());
    assertEquals(2000, times.get(0));
    assertTrue(times.get(steps - 1) >= 1500);
  }
}
