package dev.reword.trainer.torch;

import static java.util.Objects.requireNonNull;

import ai.djl.ndarray.NDScope;
import dev.reword.onnx.Feed;
import dev.reword.onnx.Network;
import dev.reword.onnx.Outputs;
import dev.reword.trainer.nn.Inputs;
import dev.reword.trainer.nn.Pass;
import dev.reword.trainer.nn.Value;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lets the runtime's samplers run on live PyTorch weights, on the thread that made them. */
public final class TorchNetwork implements Network {
  private final Map<String, Pass> passes;
  private final Torch torch;

  /** Runs a network's passes on the given weights. */
  public TorchNetwork(Map<String, Pass> passes, Torch torch) {
    this.passes = passes;
    this.torch = torch;
  }

  @Override
  public Outputs run(String pass, Feed feed, @Nullable Outputs earlier) {
    NDScope scope = new NDScope();
    try {
      Map<String, Value> inputs = new HashMap<>(earlier instanceof Results r ? r.values : Map.of());
      feed.convert(inputs, torch::floats, torch::integers);
      return new Results(scope, requireNonNull(passes.get(pass), pass).apply(Inputs.of(inputs)));
    } catch (RuntimeException e) {
      scope.close();
      throw e;
    }
  }

  private record Results(NDScope scope, Map<String, Value> values) implements Outputs {
    @Override
    public float[] floats(String name) {
      return TorchValue.array(requireNonNull(values.get(name), name)).toFloatArray();
    }

    @Override
    public long[] integers(String name) {
      return TorchValue.array(requireNonNull(values.get(name), name)).toLongArray();
    }

    @Override
    public void close() {
      scope.close();
    }
  }
}
