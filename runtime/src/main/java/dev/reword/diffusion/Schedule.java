package dev.reword.diffusion;

/**
 * The "sqrt" noise schedule: z_t = √ᾱ_t z_0 + √(1−ᾱ_t) ε, equation 1 of the diffusion paper. Time
 * runs from 0, which is clean, to {@link #END}.
 */
public final class Schedule {
  /** T, the noisiest time. */
  public static final int END = 2000;

  private static final double[] ALPHA_BAR = accumulate();

  private Schedule() {}

  /** Returns ᾱ_t, the share of the variance that is signal. */
  public static double alphaBar(int time) {
    return ALPHA_BAR[time];
  }

  /** Returns √ᾱ_t, the weight of the clean embedding. */
  public static double signal(int time) {
    return Math.sqrt(ALPHA_BAR[time]);
  }

  /** Returns √(1−ᾱ_t), the weight of the noise. */
  public static double noise(int time) {
    return Math.sqrt(1 - ALPHA_BAR[time]);
  }

  /** Returns the earliest time whose signal is at most the given one, or the end. */
  public static int timeOf(double signal) {
    int time = END;
    while (time > 0 && signal(time - 1) <= signal) {
      time--;
    }
    return time;
  }

  private static double[] accumulate() {
    double[] alphaBar = new double[END + 1];
    alphaBar[0] = 1;
    for (int i = 0; i < END; i++) {
      double beta = Math.min(1 - curve(i + 1) / curve(i), 0.999);
      alphaBar[i + 1] = alphaBar[i] * (1 - beta);
    }
    return alphaBar;
  }

  private static double curve(int time) {
    return 1 - Math.sqrt((double) time / END + 1e-4);
  }
}
