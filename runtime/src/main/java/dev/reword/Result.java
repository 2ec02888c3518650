package dev.reword;

import java.util.List;
import java.util.Optional;

/**
 * What one text gave.
 *
 * @param input the text, as given
 * @param outputs its rewordings, best first; raw samples are in no order
 * @param note why there are fewer than were asked for, or why part of the text is unchanged
 */
public record Result(String input, List<Output> outputs, Optional<String> note) {
  /** Copies the list. */
  public Result {
    outputs = List.copyOf(outputs);
  }

  /** Returns the text of each output. */
  public List<String> texts() {
    return outputs.stream().map(Output::text).toList();
  }
}
