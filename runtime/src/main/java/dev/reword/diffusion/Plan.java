package dev.reword.diffusion;

import dev.reword.Options;
import dev.reword.RewordException;
import dev.reword.Spacing;
import dev.reword.bundle.Manifest;
import dev.reword.generate.Generator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One call's way through the noise levels.
 *
 * @param times the time of each step, falling from {@link Schedule#END}
 * @param untilStable whether a sample stops once a step leaves it unchanged
 * @param runnersUp whether the sentences that rounding passes over are handed back too
 * @param styles the styles that samples draw from
 * @param lengthBias what each further token adds to the log probability of a length
 */
public record Plan(
    List<Integer> times,
    boolean untilStable,
    boolean runnersUp,
    List<Style> styles,
    double lengthBias) {
  private static final int DEPARTURES_PER_VARIETY = 4;

  /** Combines a caller's options with a model's defaults, within its trained range of noise. */
  public static Plan of(Options options, double variety, Sampling defaults, int minTime) {
    Generator.requireOptionsOf(Manifest.DIFFUSION, options);
    int steps = options.steps().orElse(defaults.steps());
    int range = Schedule.END - minTime + 1;
    if (steps > range) {
      throw new RewordException(
          "steps must be at most %d for this model, not %d".formatted(range, steps));
    }
    int stop = options.stopAt().orElse(minTime);
    if (stop < minTime || stop > Schedule.END) {
      throw new RewordException(
          "stop-at must be within this model's trained range, %d to %d, not %d"
              .formatted(minTime, Schedule.END, stop));
    }
    Spacing spacing = options.spacing().orElse(defaults.spacing());
    List<Integer> times =
        IntStream.range(0, steps)
            .mapToObj(step -> Schedule.END - skipped(step, steps, range, spacing))
            .filter(time -> time >= stop)
            .toList();
    int bolder = (int) Math.round((variety - 0.5) * DEPARTURES_PER_VARIETY);
    List<Style> styles = defaults.styles().stream().map(style -> style.departing(bolder)).toList();
    return new Plan(times, options.stopWhenStable(), !options.raw(), styles, defaults.lengthBias());
  }

  /** Each step takes one unit of time, so none is visited twice; the spacing deals out the rest. */
  private static int skipped(int step, int steps, int range, Spacing spacing) {
    double share = (double) step / steps;
    return step
        + (int) Math.round((range - steps) * (spacing == Spacing.EVEN ? share : share * share));
  }
}
