package dev.reword.exporter;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.AttributeProto.AttributeType;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.OperatorSetIdProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnx.proto.OnnxMl.TensorShapeProto;
import ai.onnx.proto.OnnxMl.TypeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import com.google.protobuf.ByteString;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Writes one ONNX graph. It keeps names unique, and records equal nodes and constants once. */
final class GraphBuilder {
  private static final String FUSED_DOMAIN = "com.microsoft";
  private static final Set<String> FUSED =
      Set.of("Gelu", "MatMulIntegerToFloat", "MultiHeadAttention", "SkipLayerNormalization");

  private final GraphProto.Builder graph = GraphProto.newBuilder();
  private final Map<NodeProto, String> nodes = new HashMap<>();
  private final Set<String> declared = new HashSet<>();
  private final String prefix;

  /** Starts a graph whose nodes and constants have a prefix before their names. */
  GraphBuilder(String prefix) {
    this.prefix = prefix;
  }

  /** Declares an input whose axes have the given names; an empty name leaves one unnamed. */
  String input(String name, DataType type, List<String> axes) {
    if (declared.add(name)) {
      graph.addInput(info(name, type, axes));
    }
    return name;
  }

  /** Declares that a tensor is an output, under a name of its own. */
  void output(String name, String tensor, DataType type, List<String> axes) {
    graph.addNode(NodeProto.newBuilder().setOpType("Identity").addInput(tensor).addOutput(name));
    graph.addOutput(info(name, type, axes));
  }

  /** Adds a node and returns the name of its output. */
  String node(String operator, String... inputs) {
    return node(operator, Map.of(), inputs);
  }

  /** Adds a node with one attribute or more, each an Integer, a Float or a list of Longs. */
  String node(String operator, Map<String, Object> attributes, String... inputs) {
    NodeProto.Builder node =
        NodeProto.newBuilder()
            .setOpType(operator)
            .setDomain(FUSED.contains(operator) ? FUSED_DOMAIN : "")
            .addAllInput(List.of(inputs));
    attributes.keySet().stream()
        .sorted()
        .forEach(name -> node.addAttribute(attribute(name, attributes)));
    return nodes.computeIfAbsent(
        node.build(),
        unnamed -> {
          String output = prefix + operator + "_" + graph.getNodeCount();
          if (operator.equals("TopK")) {
            node.addOutput(output + "_values");
          }
          graph.addNode(node.addOutput(output));
          return output;
        });
  }

  /** Adds a stored tensor, unless one has this name already. */
  String initializer(String name, DataType type, long[] shape, Supplier<byte[]> littleEndian) {
    if (declared.add(name)) {
      graph.addInitializer(
          tensor(name, type, shape).setRawData(ByteString.copyFrom(littleEndian.get())));
    }
    return name;
  }

  /** Adds a vector of integers. */
  String integers(long... values) {
    return integers(prefix + Arrays.toString(values), new long[] {values.length}, values);
  }

  /** Adds an integer scalar. */
  String integer(long value) {
    return integers(prefix + Long.toString(value), new long[0], new long[] {value});
  }

  private String integers(String name, long[] shape, long[] values) {
    if (declared.add(name)) {
      graph.addInitializer(tensor(name, DataType.INT64, shape).addAllInt64Data(boxed(values)));
    }
    return name;
  }

  /** Adds a float scalar. */
  String scalar(float value) {
    String name = prefix + value + "f";
    if (declared.add(name)) {
      graph.addInitializer(tensor(name, DataType.FLOAT, new long[0]).addFloatData(value));
    }
    return name;
  }

  /** Appends the nodes and constants to another graph's. */
  void addTo(GraphProto.Builder other) {
    other.addAllNode(graph.getNodeList()).addAllInitializer(graph.getInitializerList());
  }

  /** Returns the bytes of the ONNX file. */
  byte[] build(String name) {
    return ModelProto.newBuilder()
        .setIrVersion(8)
        .setProducerName("Reword")
        .addOpsetImport(OperatorSetIdProto.newBuilder().setDomain("").setVersion(17))
        .addOpsetImport(OperatorSetIdProto.newBuilder().setDomain(FUSED_DOMAIN).setVersion(1))
        .setGraph(graph.setName(name))
        .build()
        .toByteArray();
  }

  private static TensorProto.Builder tensor(String name, DataType type, long[] shape) {
    return TensorProto.newBuilder()
        .setName(name)
        .setDataType(type.getNumber())
        .addAllDims(boxed(shape));
  }

  private static List<Long> boxed(long[] values) {
    return Arrays.stream(values).boxed().toList();
  }

  private static AttributeProto.Builder attribute(String name, Map<String, Object> attributes) {
    AttributeProto.Builder attribute = AttributeProto.newBuilder().setName(name);
    Object value = attributes.get(name);
    if (value instanceof Float number) {
      return attribute.setType(AttributeType.FLOAT).setF(number);
    }
    if (value instanceof Integer number) {
      return attribute.setType(AttributeType.INT).setI(number);
    }
    if (value instanceof List<?> numbers) {
      numbers.forEach(number -> attribute.addInts(((Number) number).longValue()));
      return attribute.setType(AttributeType.INTS);
    }
    throw new IllegalArgumentException("attribute " + name + " is " + value);
  }

  static ValueInfoProto.Builder info(String name, DataType type, List<String> axes) {
    TensorShapeProto.Builder shape = TensorShapeProto.newBuilder();
    for (String axis : axes) {
      TensorShapeProto.Dimension.Builder dimension = shape.addDimBuilder();
      if (!axis.isEmpty()) {
        dimension.setDimParam(axis);
      }
    }
    var tensor = TypeProto.Tensor.newBuilder().setElemType(type.getNumber()).setShape(shape);
    return ValueInfoProto.newBuilder()
        .setName(name)
        .setType(TypeProto.newBuilder().setTensorType(tensor));
  }
}
