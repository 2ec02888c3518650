package dev.reword.diffusion;

/**
 * What a sampler must know of a diffusion network.
 *
 * @param wordWidth the width of the vectors to which noise is added
 * @param canvas the positions that are denoised
 * @param minTime the least noisy time that the model was trained on
 * @param pointer whether steps pass on words, or as published, unrounded vectors
 */
public record Geometry(int wordWidth, Canvas canvas, int minTime, boolean pointer) {}
