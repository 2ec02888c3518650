package dev.reword.onnx;

import dev.reword.bundle.Bundle;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs steps that have no rounding between them: in one graph, if the network has a loop. */
public final class Steps {
  /** A call takes no further step once it has this many cells of noise, which are 256 MiB. */
  private static final long CELLS_PER_CALL = 1 << 26;

  private Steps() {}

  /**
   * Returns the last step's results.
   *
   * @param feed what all steps read; it is left ready for a step that follows
   * @param state the result that the next step reads, with "previous_" before its name
   * @param steps each step's own tensors: its time or layer, and its noise
   */
  public static Outputs run(
      Network network,
      Feed feed,
      @Nullable String state,
      Iterator<Feed> steps,
      @Nullable Outputs earlier) {
    while (true) {
      List<Feed> call = new ArrayList<>(List.of(steps.next()));
      while (network.loops()
          && call.size() * call.get(0).cells() < CELLS_PER_CALL
          && steps.hasNext()) {
        call.add(steps.next());
      }
      Outputs last = network.run(Bundle.STEP, feed.withJoined(call), earlier);
      if (state != null) {
        feed.refill("previous_" + state, last.floats(state));
      }
      if (!steps.hasNext()) {
        return last;
      }
      last.close();
    }
  }
}
