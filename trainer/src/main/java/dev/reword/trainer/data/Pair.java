package dev.reword.trainer.data;

/** A text and a rewording of it. */
public record Pair(String source, String target) {
  /** Returns the pair in the other direction. */
  public Pair reversed() {
    return new Pair(target, source);
  }
}
