package dev.reword.trainer;

/**
 * How far a run has come, over all its resumptions.
 *
 * @param steps the updates made
 * @param seconds the time that they took
 */
public record Progress(long steps, double seconds) {
  /** Where a run begins. */
  public static final Progress START = new Progress(0, 0);
}
