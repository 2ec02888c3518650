package dev.reword;

/** Where a diffusion sampler's few steps fall in the range of noise that its model knows. */
public enum Spacing {
  /** At equal intervals of time. */
  EVEN,
  /** Closer together at high noise, where the wording is decided. */
  NOISE_HEAVY
}
