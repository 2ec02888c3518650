package dev.reword.benchmarks.metrics;

import java.util.List;
import java.util.Map;

/** Computes some measures of a system's outputs. */
@FunctionalInterface
public interface Scorer {
  /** Returns each measure by its name, in the order of a report. */
  Map<String, Tally> score(List<Case> cases);
}
