package dev.reword.benchmarks.metrics;

import java.util.List;

/**
 * One text to be scored.
 *
 * @param source the input
 * @param references at least one rewording that people wrote
 * @param outputs the system's, best first
 */
public record Case(String source, List<String> references, List<String> outputs) {
  /** Returns the first output. A system that gave none has left the text as it was. */
  public String first() {
    return outputs.isEmpty() ? source : outputs.get(0);
  }

  /** Returns this text with other outputs. */
  public Case with(List<String> others) {
    return new Case(source, references, others);
  }
}
