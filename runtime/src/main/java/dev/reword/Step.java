package dev.reword;

import java.util.List;

/**
 * What a diffusion model predicts after one step.
 *
 * @param time the step's time, which falls from 2000
 * @param samples for each text, in order, its samples as they would be if sampling stopped here
 */
public record Step(int time, List<List<String>> samples) {}
