package dev.reword.trainer;

import dev.reword.generate.Generator.BatchSampler;
import dev.reword.onnx.Network;
import dev.reword.trainer.data.Examples;
import dev.reword.trainer.inversion.Bottleneck;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.nn.Pass;
import dev.reword.trainer.pretrained.WarmStart;
import java.util.Map;
import java.util.Optional;

/** A generator's network: all that training and exporting need to know of it. */
public interface Net {
  /** Returns the parameters. */
  Parameters parameters();

  /** Returns the passes, each by the name of its graph in a bundle. */
  Map<String, Pass> passes();

  /** Replaces random starting weights with better ones. */
  void warmUp(WarmStart start);

  /** Returns the text encoder whose vector this network inverts, if it inverts one. */
  default Optional<Bottleneck> bottleneck() {
    return Optional.empty();
  }

  /** Returns what training on some examples minimises. */
  Objective objective(Examples examples, Recipe recipe);

  /** Returns the runtime's sampler, over these passes on some engine, to show progress with. */
  BatchSampler sampler(Network engine);
}
