package dev.reword.exporter;

import static java.util.Objects.requireNonNull;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.nn.Tensor;
import java.util.List;
import java.util.Map;

/**
 * Stores parameters in a graph, in the form that each use needs. A stored tensor has its
 * parameter's name, and a suffix if it is transposed or rounded, so {@link BundleWeights} can read
 * it back.
 */
final class GraphWeights {
  static final String TRANSPOSED = ":t";
  static final String ROUNDED = ":q";
  static final String SCALES = ":scales";

  /** Smaller tables stay in floats: rounding them would save little. */
  private static final int LARGE_TABLE = 500_000;

  private final GraphBuilder graph;
  private final Map<String, Tensor> values;
  private final Precision precision;
  private final boolean forCuda;

  GraphWeights(
      GraphBuilder graph, Map<String, Tensor> values, Precision precision, boolean forCuda) {
    this.forCuda = forCuda;
    this.graph = graph;
    this.values = values;
    this.precision = precision;
  }

  /** Stores a parameter as it is. */
  String plain(Parameter parameter) {
    return floats(parameter.name(), value(parameter));
  }

  /** Returns the rows of a table that some ids name. */
  String lookup(Parameter table, String ids) {
    Tensor value = value(table);
    if (precision == Precision.FP32 || value.data().length < LARGE_TABLE) {
      return graph.node("Gather", plain(table), ids);
    }
    Quantized rounded = new Quantized(value, Quantized.FULL_RANGE);
    String name = table.name() + ROUNDED;
    String levels = graph.node("Gather", bytes(name, rounded.levels()), ids);
    String scales = graph.node("Gather", floats(name + SCALES, rounded.scales()), ids);
    return graph.node("Mul", asFloats(levels), graph.node("Unsqueeze", scales, graph.integers(-1)));
  }

  /**
   * Returns x · weightᵀ. In int8 every row of x has a scale of its own, where ONNX Runtime's
   * dynamic quantisation would take one for the batch, and so let a text's result depend on its
   * neighbours.
   */
  String multiply(String x, Parameter weight) {
    String name = weight.name() + TRANSPOSED;
    if (precision == Precision.FP32) {
      return graph.node("MatMul", x, floats(name, value(weight).transposed()));
    }
    Quantized rounded = new Quantized(value(weight), Quantized.SAFE_RANGE);
    if (forCuda) { // ONNX Runtime restores the floats once, as it loads the graph
      String levels = bytes(name + ROUNDED, rounded.levels().transposed());
      String scales = floats(name + ROUNDED + SCALES, rounded.scales());
      return graph.node("MatMul", x, graph.node("Mul", asFloats(levels), scales));
    }
    String largest = graph.node("ReduceMax", Map.of("axes", List.of(-1)), graph.node("Abs", x));
    String scale =
        graph.node("Mul", graph.node("Max", largest, graph.scalar(1e-20f)), graph.scalar(1f / 127));
    String zero =
        graph.initializer("zero_point", DataType.UINT8, new long[0], () -> new byte[] {-128});
    String one = graph.scalar(1);
    String scaled = graph.node("Mul", x, graph.node("Reciprocal", scale));
    String product =
        graph.node(
            "MatMulIntegerToFloat",
            graph.node("QuantizeLinear", scaled, one, zero),
            bytes(name + ROUNDED, rounded.levels().transposed()),
            one,
            floats(name + ROUNDED + SCALES, rounded.scales()),
            zero);
    return graph.node("Mul", product, scale);
  }

  private String asFloats(String levels) {
    return graph.node("Cast", Map.of("to", DataType.FLOAT_VALUE), levels);
  }

  private Tensor value(Parameter parameter) {
    return requireNonNull(values.get(parameter.name()), parameter.name());
  }

  private String floats(String name, Tensor tensor) {
    return graph.initializer(name, DataType.FLOAT, tensor.shape(), tensor::bytes);
  }

  private String bytes(String name, Tensor levels) {
    return graph.initializer(name, DataType.INT8, levels.shape(), () -> Quantized.pack(levels));
  }
}
