package dev.reword.onnx;

import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.OrtSession.SessionOptions;
import ai.onnxruntime.TensorInfo;
import dev.reword.RewordException;
import dev.reword.bundle.Bundle;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An ONNX graph that runs on the calling thread alone. Cores are kept busy by running several
 * batches at once, which is faster than splitting operators, and keeps results bit-exact.
 */
final class Graph implements AutoCloseable {
  private final OrtEnvironment environment = Platform.environment();
  private final SessionOptions options = new SessionOptions();
  private final OrtSession session;

  /** Verifies and opens one of a bundle's graphs. */
  Graph(Bundle bundle, String name, Placement placement) {
    try {
      options.setIntraOpNumThreads(1);
      options.setInterOpNumThreads(1);
      // A memory pattern is kept for every input shape ever seen, which grows without bound.
      options.setMemoryPatternOptimization(false);
      if (placement.cuda()) {
        Cuda.use(options);
      }
      session =
          placement.floats() && !bundle.forCuda(name).equals(name)
              ? openTwin(bundle, name)
              : environment.createSession(bundle.read(name), options);
    } catch (OrtException | IOException e) {
      options.close();
      throw placement.cuda() && e instanceof OrtException
          ? Cuda.missing(e)
          : new RewordException("ONNX Runtime cannot open the model: " + e.getMessage(), e);
    } catch (RuntimeException e) {
      options.close();
      throw e;
    }
  }

  /** A twin reads its weights out of the CPU graph's file, which Java can pass only by path. */
  private OrtSession openTwin(Bundle bundle, String name) throws IOException, OrtException {
    Path folder = Files.createTempDirectory("reword");
    Path twin = folder.resolve(bundle.forCuda(name));
    try {
      Files.write(twin, bundle.read(bundle.forCuda(name)));
      Files.write(folder.resolve(name), bundle.read(name));
      return environment.createSession(twin.toString(), options);
    } finally {
      CleanExit.delete(folder.toFile());
    }
  }

  /**
   * Runs the graph. Tensors that it does not ask for are ignored.
   *
   * @param earlier the results of another graph, to be read without copying
   */
  Outputs run(Feed feed, @Nullable Outputs earlier) {
    Map<String, OnnxTensor> fed = new HashMap<>();
    try {
      feed.convert(fed, this::tensor, this::tensor);
      Map<String, OnnxTensor> inputs = new HashMap<>(fed);
      if (earlier != null) {
        earlier.tensors().forEach((name, tensor) -> inputs.put(name, (OnnxTensor) tensor));
      }
      inputs.keySet().retainAll(session.getInputNames());
      return new Results(session.run(inputs));
    } catch (OrtException e) {
      throw failure(e);
    } finally {
      fed.values().forEach(OnnxTensor::close);
    }
  }

  private OnnxTensor tensor(float[] data, long[] shape) {
    try {
      return OnnxTensor.createTensor(environment, FloatBuffer.wrap(data), shape);
    } catch (OrtException e) {
      throw failure(e);
    }
  }

  private OnnxTensor tensor(long[] data, long[] shape) {
    try {
      return OnnxTensor.createTensor(environment, LongBuffer.wrap(data), shape);
    } catch (OrtException e) {
      throw failure(e);
    }
  }

  private static IllegalStateException failure(OrtException cause) {
    return new IllegalStateException("ONNX Runtime failed: " + cause.getMessage(), cause);
  }

  /** Frees the graph. No run may be in flight. */
  @Override
  public void close() {
    try (options) {
      session.close();
    } catch (OrtException e) {
      throw failure(e);
    }
  }

  private record Results(OrtSession.Result result) implements Outputs {
    @Override
    public float[] floats(String name) {
      return tensor(name).getFloatBuffer().array();
    }

    @Override
    public long[] integers(String name) {
      return tensor(name).getLongBuffer().array();
    }

    @Override
    public Feed copy() {
      Feed copy = new Feed();
      for (String name : tensors().keySet()) {
        TensorInfo info = tensor(name).getInfo();
        if (info.type == OnnxJavaType.FLOAT) {
          copy.with(name, floats(name), info.getShape());
        } else {
          copy.with(name, integers(name), info.getShape());
        }
      }
      return copy;
    }

    @Override
    public Map<String, ?> tensors() {
      Map<String, Object> tensors = new HashMap<>();
      result.forEach(entry -> tensors.put(entry.getKey(), entry.getValue()));
      return tensors;
    }

    private OnnxTensor tensor(String name) {
      return (OnnxTensor) result.get(name).orElseThrow();
    }

    @Override
    public void close() {
      result.close();
    }
  }
}
