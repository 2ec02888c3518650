package dev.reword.trainer.torch;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import ai.djl.Device;
import ai.djl.engine.Engine;
import ai.djl.engine.EngineException;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.pytorch.jni.JniUtils;
import dev.reword.RewordException;
import dev.reword.system.DjlOffline;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.nn.Tensor;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** A network's weights in PyTorch, on one device. Make other tensors inside an {@code NDScope}. */
public final class Torch implements AutoCloseable {
  static {
    DjlOffline.ensure();
  }

  /** Noise is drawn in blocks with their own seeds, so that any number of cores gives the same. */
  private static final int NOISE_BLOCK = 1 << 16;

  private final NDManager manager;
  private final List<Parameter> parameters;
  private final Map<String, NDArray> weights = new LinkedHashMap<>();

  /** Copies the values of the parameters to the CPU, or to the first CUDA device. */
  public Torch(List<Parameter> parameters, Map<String, Tensor> values, boolean cuda) {
    Engine engine = engine();
    if (cuda && engine.getGpuCount() == 0) {
      throw new RewordException("no CUDA device: it needs a GPU and a CUDA build of PyTorch");
    }
    // PyTorch records gradients by default on each new thread. Only a training step should.
    JniUtils.setGradMode(false);
    this.parameters = parameters;
    manager = engine.newBaseManager(cuda ? Device.gpu() : Device.cpu());
    for (Parameter parameter : parameters) {
      NDArray weight = upload(requireNonNull(values.get(parameter.name()), parameter.name()));
      weight.setRequiresGradient(parameter.pace() > 0);
      weights.put(parameter.name(), weight);
    }
  }

  /** Sets how many threads PyTorch computes on. */
  public static void useThreads(int threads) {
    engine();
    JniUtils.setNumThreads(threads);
  }

  private static Engine engine() {
    try {
      return Engine.getEngine("PyTorch");
    } catch (EngineException e) {
      throw new RewordException(
          "this needs PyTorch's libraries, which did not load (see docs/install.md): "
              + requireNonNullElse(e.getCause(), e).getMessage(),
          e);
    }
  }

  /** Wraps a tensor that PyTorch computed. */
  public TorchValue of(NDArray array) {
    return new TorchValue(this, array);
  }

  /** Makes a tensor of floats. */
  public TorchValue floats(float[] data, long... shape) {
    return new TorchValue(this, manager.create(data, new Shape(shape)));
  }

  /** Makes a tensor of standard normal noise. */
  public TorchValue gaussian(RandomGenerator random, long... shape) {
    float[] noise = Tensor.zeros(shape).data();
    long[] seeds = random.longs(noise.length / NOISE_BLOCK + 1).toArray();
    IntStream.range(0, seeds.length)
        .parallel()
        .forEach(
            block -> {
              var own = new SplittableRandom(seeds[block]);
              int end = Math.min(noise.length, (block + 1) * NOISE_BLOCK);
              for (int i = block * NOISE_BLOCK; i < end; i++) {
                noise[i] = (float) own.nextGaussian();
              }
            });
    return floats(noise, shape);
  }

  /** Makes a tensor of integers. */
  public TorchValue integers(long[] data, long... shape) {
    return new TorchValue(this, manager.create(data, new Shape(shape)));
  }

  /** Makes a matrix of integers from rows of equal length. */
  public TorchValue integers(List<int[]> rows) {
    long[] data = rows.stream().flatMapToInt(Arrays::stream).asLongStream().toArray();
    return integers(data, rows.size(), rows.get(0).length);
  }

  /** Returns a parameter's live tensor. */
  public NDArray weight(Parameter parameter) {
    return requireNonNull(weights.get(parameter.name()), parameter.name());
  }

  /** Copies every weight to the heap. */
  public Map<String, Tensor> snapshot() {
    return download(weights);
  }

  List<Parameter> parameters() {
    return parameters;
  }

  NDManager manager() {
    return manager;
  }

  NDArray upload(Tensor tensor) {
    return manager.create(tensor.data(), new Shape(tensor.shape()));
  }

  static Map<String, Tensor> download(Map<String, NDArray> arrays) {
    Map<String, Tensor> copies = new LinkedHashMap<>();
    arrays.forEach(
        (name, array) ->
            copies.put(name, new Tensor(array.toFloatArray(), array.getShape().getShape())));
    return copies;
  }

  @Override
  public void close() {
    manager.close();
  }
}
