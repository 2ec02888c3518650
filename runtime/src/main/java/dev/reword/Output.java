package dev.reword;

import java.util.OptionalDouble;

/**
 * One rewording.
 *
 * @param text its text
 * @param similarity the cosine of its meaning to the input's; raw samples have none
 */
public record Output(String text, OptionalDouble similarity) {}
