package dev.reword.exporter;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import dev.reword.trainer.nn.Tensor;
import dev.reword.trainer.nn.Value;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One forward pass being recorded as a graph. */
final class Recording {
  private final GraphBuilder graph = new GraphBuilder("");
  private final GraphWeights weights;

  Recording(Map<String, Tensor> values, Precision precision, boolean forCuda) {
    weights = new GraphWeights(graph, values, precision, forCuda);
  }

  Value integers(String name, String... axes) {
    return input(name, DataType.INT64, List.of(axes));
  }

  Value floats(String name, String... axes) {
    return input(name, DataType.FLOAT, List.of(axes));
  }

  private Value input(String name, DataType type, List<String> axes) {
    return new GraphValue(graph, weights, graph.input(name, type, axes), type, axes.size());
  }

  /** Returns the ONNX file that computes these outputs. */
  byte[] finish(String name, Map<String, Value> outputs) {
    new TreeMap<>(outputs)
        .forEach(
            (output, value) -> {
              GraphValue tensor = (GraphValue) value;
              graph.output(
                  output, tensor.name(), tensor.type(), Collections.nCopies(tensor.rank(), ""));
            });
    return graph.build(name);
  }
}
