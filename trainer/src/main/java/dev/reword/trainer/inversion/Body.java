package dev.reword.trainer.inversion;

import dev.reword.trainer.Objective;
import dev.reword.trainer.data.Examples;
import dev.reword.trainer.nn.Inputs;
import dev.reword.trainer.nn.Pass;
import dev.reword.trainer.nn.Value;
import java.util.Map;

/** The inverter's layers and its way to words: all that differs between the two presets. */
interface Body {
  /** Adds to the layers' input [N, L, D] whatever else this body is told. */
  Value input(Value x, Inputs in);

  /** Runs the layers on [N, L, D], and adds to the step's outputs what the head will need. */
  Value transform(Value x, Inputs in, Map<String, Value> outputs);

  /** Returns the passes besides the encoder and the step. */
  Map<String, Pass> passes();

  /** Returns what training the network with this body minimises. */
  Objective objective(InversionNetwork network, Examples examples, int batchTokens);
}
