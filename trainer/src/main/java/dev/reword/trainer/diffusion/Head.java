package dev.reword.trainer.diffusion;

import dev.reword.trainer.nn.Inputs;
import dev.reword.trainer.nn.Value;
import java.util.Map;
import java.util.function.UnaryOperator;

/** How words enter and leave the Transformer: all that differs between the two presets. */
interface Head {
  /** Derives from the encoder's states [B, S, D] what this head needs at every step. */
  Map<String, Value> encode(Value memory, Inputs in);

  /** Returns the vectors [N, L, E] of the last step's prediction. */
  Value previous(Inputs in);

  /** Predicts the clean text from z_t [N, L, E] and u_t [N, 1, E], through the decoder. */
  Prediction predict(Value noised, Value timeVectors, UnaryOperator<Value> decoder, Inputs in);

  /** What a head predicts. Each head's own kind has what its loss needs. */
  interface Prediction {
    /** Returns the outputs of a sampling step. */
    Map<String, Value> lattice();
  }
}
