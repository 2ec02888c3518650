package dev.reword.diffusion;

import dev.reword.Spacing;
import java.util.List;

/**
 * How a model samples unless the caller says otherwise. A bundle carries its own.
 *
 * @param steps how many denoising steps
 * @param spacing where they fall
 * @param styles the styles that samples draw from, with equal chance
 * @param lengthBias what each further token adds to the log probability of a length
 */
public record Sampling(int steps, Spacing spacing, List<Style> styles, double lengthBias) {
  private static final Sampling PUBLISHED =
      new Sampling(13, Spacing.EVEN, List.of(new Style(Style.ANY, Style.ANY, Style.ANY)), 0);

  /** Chosen on QQP's validation pairs. A third step scores no better there. */
  private static final Sampling POINTER =
      new Sampling(
          2,
          Spacing.NOISE_HEAVY,
          List.of(new Style(3, 0, 0), new Style(3, Style.ANY, Style.ANY)),
          0.1);

  /** Returns the settings that suit a kind of network. */
  public static Sampling defaults(Geometry geometry) {
    return geometry.pointer() ? POINTER : PUBLISHED;
  }
}
