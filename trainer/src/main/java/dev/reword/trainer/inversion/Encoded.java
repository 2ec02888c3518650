package dev.reword.trainer.inversion;

import static dev.reword.trainer.torch.TorchValue.array;

import dev.reword.inversion.Layers;
import dev.reword.text.Tokenizer;
import dev.reword.trainer.nn.Value;
import dev.reword.trainer.pretrained.TextEncoder;
import dev.reword.trainer.torch.Torch;
import java.util.List;

/**
 * What the encoder makes of a batch, and an inverter has to find again.
 *
 * @param vectors c, as [N, 1, D]
 * @param states h_0 … h_L, each [N, positions, D]
 */
record Encoded(Value vectors, List<Value> states) {
  static Encoded of(
      Torch torch,
      TextEncoder encoder,
      Layers layers,
      Tokenizer tokenizer,
      List<int[]> texts,
      int positions) {
    List<int[]> padded = texts.stream().map(text -> layers.padded(text, tokenizer)).toList();
    Value ids = torch.integers(padded);
    List<Value> states = encoder.states(ids);
    Value vectors = torch.of(array(states.get(layers.depth()).mean()).normalize(2, 2, 1e-12));
    // Positions beyond the encoder's last pad repeat its states.
    Value places =
        torch
            .integers(new long[positions], positions)
            .positions(0)
            .atMost(padded.get(0).length - 1);
    Value spread = places.expand(1).matches(ids.positions(1)).expand(0); // [1, L, encoder's length]
    return new Encoded(vectors, states.stream().map(spread::matmul).toList());
  }
}
