package dev.reword.benchmarks.scorers;

import ai.onnxruntime.NodeInfo;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import dev.reword.RewordException;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Any network that Hugging Face's exporter has written, with its usual names for tensors. */
final class OnnxTransformer implements Transformer {
  private final OrtEnvironment environment = OrtEnvironment.getEnvironment();
  private final OrtSession session;
  private final String output;

  OnnxTransformer(Path file, String output) {
    this.output = output;
    try {
      session = environment.createSession(file.toString());
    } catch (OrtException e) {
      throw failure(e);
    }
    if (!session.getOutputNames().contains(output)) {
      close();
      throw new RewordException(file + " has no output named " + output);
    }
  }

  @Override
  public float[] run(List<int[]> texts) {
    Map<String, OnnxTensor> inputs = new HashMap<>();
    try {
      for (NodeInfo input : session.getInputInfo().values()) {
        inputs.put(input.getName(), tensor(input, texts));
      }
      try (OrtSession.Result result = session.run(inputs)) {
        return ((OnnxTensor) result.get(output).orElseThrow()).getFloatBuffer().array();
      }
    } catch (OrtException e) {
      throw failure(e);
    } finally {
      inputs.values().forEach(OnnxTensor::close);
    }
  }

  private OnnxTensor tensor(NodeInfo input, List<int[]> texts) throws OrtException {
    if (input.getName().startsWith("past_key_values")) {
      long[] shape = ((TensorInfo) input.getInfo()).getShape(); // [texts, heads, 0 tokens, width]
      shape[0] = texts.size();
      shape[2] = 0;
      return OnnxTensor.createTensor(environment, FloatBuffer.allocate(0), shape);
    }
    int length = texts.get(0).length;
    IntUnaryOperator cell =
        switch (input.getName()) {
          case "input_ids" -> i -> texts.get(i / length)[i % length];
          case "attention_mask" -> i -> 1;
          case "token_type_ids" -> i -> 0;
          case "position_ids" -> i -> i % length;
          default ->
              throw new RewordException("the scorer has an unknown input: " + input.getName());
        };
    long[] cells = IntStream.range(0, texts.size() * length).map(cell).asLongStream().toArray();
    return OnnxTensor.createTensor(
        environment, LongBuffer.wrap(cells), new long[] {texts.size(), length});
  }

  private static RewordException failure(OrtException cause) {
    return new RewordException("ONNX Runtime cannot run the scorer: " + cause.getMessage(), cause);
  }

  @Override
  public void close() {
    try {
      session.close();
    } catch (OrtException e) {
      throw failure(e);
    }
  }
}
