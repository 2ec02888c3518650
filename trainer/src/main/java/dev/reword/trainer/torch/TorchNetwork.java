package dev.reword.trainer.torch;

import static java.util.Objects.requireNonNull;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDScope;
import ai.djl.pytorch.jni.JniUtils;
import dev.reword.onnx.Feed;
import dev.reword.onnx.Network;
import dev.reword.onnx.Outputs;
import dev.reword.trainer.nn.Inputs;
import dev.reword.trainer.nn.Pass;
import dev.reword.trainer.nn.Value;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lets the runtime's samplers run on live PyTorch weights. */
public final class TorchNetwork implements Network {
  private final Map<String, Pass> passes;
  private final Torch torch;
  private final boolean frees;

  /** Runs a network's passes on the given weights. */
  public TorchNetwork(Map<String, Pass> passes, Torch torch) {
    this(passes, torch, true);
  }

  /** Frees nothing before the caller's own {@code NDScope} does, so that gradients can be taken. */
  public static Network inCallersScope(Map<String, Pass> passes, Torch torch) {
    return new TorchNetwork(passes, torch, false);
  }

  private TorchNetwork(Map<String, Pass> passes, Torch torch, boolean frees) {
    this.frees = frees;
    this.passes = passes;
    this.torch = torch;
  }

  @Override
  public Outputs run(String pass, Feed feed, @Nullable Outputs earlier) {
    if (frees) {
      JniUtils.setGradMode(false); // it is on in every new thread
    }
    Runnable free = frees ? new NDScope()::close : () -> {};
    try {
      Map<String, Value> inputs = new HashMap<>();
      feed.convert(inputs, torch::floats, torch::integers);
      if (earlier != null) {
        earlier.tensors().forEach((name, tensor) -> inputs.put(name, (Value) tensor));
      }
      return new Results(free, requireNonNull(passes.get(pass), pass).apply(Inputs.of(inputs)));
    } catch (RuntimeException e) {
      free.run();
      throw e;
    }
  }

  private record Results(Runnable free, Map<String, Value> tensors) implements Outputs {
    @Override
    public float[] floats(String name) {
      return TorchValue.array(requireNonNull(tensors.get(name), name)).toFloatArray();
    }

    @Override
    public long[] integers(String name) {
      return TorchValue.array(requireNonNull(tensors.get(name), name)).toLongArray();
    }

    @Override
    public Feed copy() {
      Feed copy = new Feed();
      tensors.forEach(
          (name, tensor) -> {
            NDArray array = TorchValue.array(tensor);
            if (array.getDataType().isFloating()) {
              copy.with(name, floats(name), array.getShape().getShape());
            } else {
              copy.with(name, integers(name), array.getShape().getShape());
            }
          });
      return copy;
    }

    @Override
    public void close() {
      free.run();
    }
  }
}
