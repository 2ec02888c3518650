package dev.reword;

import java.util.List;
import java.util.OptionalDouble;

/**
 * One rewording.
 *
 * @param text its text
 * @param similarity the cosine of its meaning to the input's; raw samples have none
 * @param neighbours for an analogy, the sentences a and b of c − a + b, two for each sentence
 */
public record Output(String text, OptionalDouble similarity, List<String> neighbours) {
  /** Copies the list. */
  public Output {
    neighbours = List.copyOf(neighbours);
  }
}
