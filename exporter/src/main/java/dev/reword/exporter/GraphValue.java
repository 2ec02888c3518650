package dev.reword.exporter;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import dev.reword.trainer.nn.Norm;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.nn.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A value that is not computed, but recorded as ONNX nodes. Only its type and rank are known. */
record GraphValue(GraphBuilder graph, GraphWeights weights, String name, DataType type, int rank)
    implements Value {

  private static GraphValue cast(Value value) {
    return (GraphValue) value;
  }

  private GraphValue of(String tensor) {
    return of(tensor, type, rank);
  }

  private GraphValue of(String tensor, DataType newType, int newRank) {
    return new GraphValue(graph, weights, tensor, newType, newRank);
  }

  private GraphValue binary(String operator, Value other) {
    return of(graph.node(operator, name, cast(other).name), type, Math.max(rank, cast(other).rank));
  }

  @Override
  public Value plus(Value other) {
    return binary("Add", other);
  }

  @Override
  public Value plus(int constant) {
    return of(graph.node("Add", name, graph.integer(constant)));
  }

  @Override
  public Value minus(Value other) {
    return binary("Sub", other);
  }

  @Override
  public Value times(Value other) {
    return binary("Mul", other);
  }

  @Override
  public Value over(Value other) {
    return binary("Div", other);
  }

  @Override
  public Value times(float constant) {
    return of(graph.node("Mul", name, graph.scalar(constant)));
  }

  @Override
  public Value atMost(int limit) {
    return of(graph.node("Min", name, graph.integer(limit)));
  }

  @Override
  public Value matches(Value other) {
    GraphValue equal = binary("Equal", other);
    String floats = graph.node("Cast", Map.of("to", DataType.FLOAT_VALUE), equal.name);
    return of(floats, DataType.FLOAT, equal.rank);
  }

  @Override
  public Value linear(Parameter weight, @Nullable Parameter bias) {
    String product = weights.multiply(name, weight);
    return of(bias == null ? product : graph.node("Add", product, weights.plain(bias)));
  }

  @Override
  public Value mix(Parameter table) {
    return of(graph.node("MatMul", name, weights.plain(table)));
  }

  @Override
  public Value lookup(Parameter table) {
    return of(weights.lookup(table, name), DataType.FLOAT, rank + table.shape().size() - 1);
  }

  @Override
  public Value matmul(Value other) {
    return binary("MatMul", other);
  }

  @Override
  public Value dot(Value other) {
    return matmul(other.swap(rank - 2));
  }

  @Override
  public Value swap(int axis) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, rank).boxed().toList());
    Collections.swap(order, axis, axis + 1);
    return of(graph.node("Transpose", Map.of("perm", order), name));
  }

  @Override
  public Value gelu() {
    return of(graph.node("Gelu", name));
  }

  @Override
  public Value softmax() {
    return of(graph.node("Softmax", name));
  }

  @Override
  public Value logSoftmax() {
    return of(graph.node("LogSoftmax", name));
  }

  @Override
  public Value addAndNormalise(Value other, Parameter gain, Parameter bias) {
    return of(
        graph.node(
            "SkipLayerNormalization",
            Map.of("epsilon", Norm.EPSILON),
            name,
            cast(other).name,
            weights.plain(gain),
            weights.plain(bias)));
  }

  @Override
  public Value attend(Value keys, Value values, int heads, boolean causal) {
    Map<String, Object> attributes =
        causal ? Map.of("num_heads", heads, "unidirectional", 1) : Map.of("num_heads", heads);
    return of(
        graph.node("MultiHeadAttention", attributes, name, cast(keys).name, cast(values).name));
  }

  /** As a product, since ReduceMean adds in an order that depends on the size of the batch. */
  @Override
  public Value mean() {
    String zeros =
        graph.node("ConstantOfShape", join(0, sizes(0, 1), graph.integers(1), sizes(1, 2)));
    return of(graph.node("MatMul", graph.node("Softmax", zeros), name));
  }

  @Override
  public Value norm() {
    return of(
        graph.node("Sqrt", graph.node("ReduceSum", cast(times(this)).name, graph.integers(-1))));
  }

  @Override
  public Value concat(Value other) {
    return of(join(-1, name, cast(other).name));
  }

  @Override
  public Value append(Value other) {
    return of(join(1, name, cast(other).name));
  }

  private String join(int axis, String... parts) {
    return graph.node("Concat", Map.of("axis", axis), parts);
  }

  @Override
  public Value slice(int start, int end) {
    return of(
        graph.node("Slice", name, graph.integers(start), graph.integers(end), graph.integers(-1)));
  }

  @Override
  public Value delay() {
    long[] pads = new long[2 * rank];
    pads[1] = 1;
    String padded = graph.node("Pad", name, graph.integers(pads));
    return of(
        graph.node("Slice", padded, graph.integers(0), graph.integers(-1), graph.integers(1)));
  }

  @Override
  public Value expand(int axis) {
    return of(graph.node("Unsqueeze", name, graph.integers(axis)), type, rank + 1);
  }

  @Override
  public Value regroup(Value other) {
    return reshape(join(0, cast(other).sizes(0, 1), graph.integers(-1), sizes(rank - 1, rank)), 3);
  }

  @Override
  public Value shapedLike(Value other) {
    GraphValue like = cast(other);
    return reshape(like.sizes(0, like.rank), like.rank);
  }

  @Override
  public Value unfold(Value other) {
    GraphValue like = cast(other);
    return reshape(join(0, like.sizes(0, like.rank), sizes(rank - 1, rank)), like.rank + 1);
  }

  private Value reshape(String shape, int newRank) {
    return of(graph.node("Reshape", name, shape), type, newRank);
  }

  private String sizes(int fromAxis, int toAxis) {
    return graph.node("Shape", Map.of("start", fromAxis, "end", toAxis), name);
  }

  @Override
  public Value positions(int axis) {
    return of(range(cast(size(axis)).name), DataType.INT64, 1);
  }

  private String range(String count) {
    return graph.node("Range", graph.integer(0), count, graph.integer(1));
  }

  @Override
  public Value size(int axis) {
    return of(graph.node("Squeeze", sizes(axis, axis + 1), graph.integers(0)), DataType.INT64, 0);
  }

  @Override
  public Value top(int k) {
    return of(graph.node("TopK", name, graph.integers(k)), DataType.INT64, rank);
  }

  @Override
  public Value take(Value places, int axis) {
    return of(graph.node("GatherElements", Map.of("axis", axis), name, cast(places).name));
  }

  @Override
  public Value afterRange(int count) {
    String shape = join(0, sizes(0, 1), graph.integers(count));
    return of(join(1, graph.node("Expand", range(graph.integer(count)), shape), name));
  }
}
