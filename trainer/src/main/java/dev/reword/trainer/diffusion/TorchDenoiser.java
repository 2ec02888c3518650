package dev.reword.trainer.diffusion;

import static java.util.Objects.requireNonNull;

import ai.djl.ndarray.NDScope;
import dev.reword.diffusion.Denoiser;
import dev.reword.onnx.Feed;
import dev.reword.onnx.Outputs;
import dev.reword.trainer.diffusion.DiffusionNetwork.Inputs;
import dev.reword.trainer.nn.Value;
import dev.reword.trainer.torch.Torch;
import dev.reword.trainer.torch.TorchValue;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Lets the runtime's sampler run on live PyTorch weights, on the thread that made them. */
public final class TorchDenoiser implements Denoiser {
  private final DiffusionNetwork network;
  private final Torch torch;

  /** Runs a network on the given weights. */
  public TorchDenoiser(DiffusionNetwork network, Torch torch) {
    this.network = network;
    this.torch = torch;
  }

  @Override
  public Outputs encode(Feed feed) {
    return run(network::encode, feed, Map.of());
  }

  @Override
  public Outputs step(Feed feed, Outputs encoded) {
    return run(network::step, feed, ((Results) encoded).values);
  }

  private Outputs run(
      Function<Inputs, Map<String, Value>> pass, Feed feed, Map<String, Value> given) {
    NDScope scope = new NDScope();
    try {
      Map<String, Value> inputs = new HashMap<>(given);
      feed.convert(inputs, torch::floats, torch::integers);
      return new Results(scope, pass.apply(Inputs.of(inputs)));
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
