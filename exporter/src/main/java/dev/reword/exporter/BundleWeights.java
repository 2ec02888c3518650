package dev.reword.exporter;

import static dev.reword.exporter.GraphWeights.ROUNDED;
import static dev.reword.exporter.GraphWeights.SCALES;
import static dev.reword.exporter.GraphWeights.TRANSPOSED;
import static java.util.Objects.requireNonNull;

import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.nn.Tensor;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Reads back what {@link GraphWeights} stored. */
final class BundleWeights {
  private final Map<String, TensorProto> stored = new HashMap<>();

  BundleWeights(List<byte[]> graphs) throws IOException {
    for (byte[] graph : graphs) {
      for (TensorProto tensor : ModelProto.parseFrom(graph).getGraph().getInitializerList()) {
        stored.put(tensor.getName(), tensor);
      }
    }
  }

  /**
   * Returns each parameter's value, from the most exact form in which it is stored.
   *
   * @param learning what is done to the levels of a rounded parameter that is not frozen
   */
  Map<String, Tensor> read(List<Parameter> parameters, UnaryOperator<Tensor> learning) {
    Map<String, Tensor> weights = new LinkedHashMap<>();
    for (Parameter parameter : parameters) {
      var levels = parameter.pace() > 0 ? learning : UnaryOperator.<Tensor>identity();
      weights.put(parameter.name(), read(parameter.name(), levels));
    }
    return weights;
  }

  private Tensor read(String name, UnaryOperator<Tensor> levels) {
    if (stored.containsKey(name)) {
      return tensor(name);
    }
    if (stored.containsKey(name + TRANSPOSED)) {
      return tensor(name + TRANSPOSED).transposed();
    }
    if (stored.containsKey(name + ROUNDED)) {
      return Quantized.restore(
          levels.apply(tensor(name + ROUNDED)), tensor(name + ROUNDED + SCALES));
    }
    String rounded = name + TRANSPOSED + ROUNDED;
    return Quantized.restore(levels.apply(tensor(rounded).transposed()), tensor(rounded + SCALES));
  }

  private Tensor tensor(String name) {
    TensorProto tensor = requireNonNull(stored.get(name), name);
    long[] shape = tensor.getDimsList().stream().mapToLong(Long::longValue).toArray();
    return tensor.getDataType() == TensorProto.DataType.INT8_VALUE
        ? Quantized.unpack(tensor.getRawData().toByteArray(), shape)
        : Tensor.read(tensor.getRawData().asReadOnlyByteBuffer(), shape);
  }
}
