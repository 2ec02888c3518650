package dev.reword.text;

/**
 * A stretch of a text.
 *
 * @param start its first character
 * @param end the character after its last
 */
public record Span(int start, int end) {
  /** Returns the characters. */
  public String of(String text) {
    return text.substring(start, end);
  }
}
