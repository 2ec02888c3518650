package dev.reword.trainer;

import dev.reword.RewordException;

/**
 * When a run ends: at whichever limit comes first, counted over all its resumptions.
 *
 * @param steps the most updates
 * @param seconds the most training time
 */
public record Budget(long steps, double seconds) {
  private static final int WARM_UP_STEPS = 150;
  private static final double COOLING_SHARE = 0.6;

  /** Checks the ranges. */
  public Budget {
    if (steps < 1 || !(seconds > 0)) {
      throw new RewordException("a budget of steps or time must be positive");
    }
  }

  /** Returns the share of the budget that is spent. */
  public double spent(Progress progress) {
    return Math.max((double) progress.steps() / steps, progress.seconds() / seconds);
  }

  /** Returns the next step's share of the peak rate: it rises, holds, then falls to zero. */
  public double rate(Progress progress) {
    double warming = (progress.steps() + 1.0) / Math.min(WARM_UP_STEPS, steps / 10 + 1);
    return Math.min(1, Math.min(warming, (1 - spent(progress)) / COOLING_SHARE));
  }
}
