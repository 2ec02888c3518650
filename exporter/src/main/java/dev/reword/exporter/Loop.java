package dev.reword.exporter;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.AttributeProto.AttributeType;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Makes a step's graph run any number of steps, with ONNX's Scan. Their times and noise come one
 * after another along the first axis, so with one step the graph does just what it did.
 */
final class Loop {
  private static final String NOISE = "epsilon";

  private final GraphProto step;
  private final String state;
  private final String previous;
  private final String clock;

  /** The tensors that differ from step to step. */
  private final Set<String> varying;

  /** The tensors that the next state is computed from. */
  private final Set<String> needed;

  /**
   * Returns the looping form of a step's graph.
   *
   * @param state the output that the next step reads
   * @param clock the input that tells the steps apart
   */
  static byte[] of(byte[] graph, String state, String clock) throws IOException {
    ModelProto model = ModelProto.parseFrom(graph);
    return model.toBuilder()
        .setGraph(new Loop(model.getGraph(), state, clock).looped())
        .build()
        .toByteArray();
  }

  private Loop(GraphProto step, String output, String clock) {
    this.step = step;
    this.clock = clock;
    previous = "previous_" + output;
    // An output is an Identity of the tensor that other nodes read.
    state =
        step.getNodeList().stream()
            .filter(node -> node.getOutputList().contains(output))
            .findFirst()
            .orElseThrow()
            .getInput(0);
    varying = new HashSet<>(Set.of(previous, clock, NOISE));
    for (NodeProto node : step.getNodeList()) {
      if (!Collections.disjoint(node.getInputList(), varying)) {
        varying.addAll(node.getOutputList());
      }
    }
    needed = new HashSet<>(Set.of(state));
    for (int i = step.getNodeCount() - 1; i >= 0; i--) {
      if (gives(step.getNode(i), needed)) {
        needed.addAll(step.getNode(i).getInputList());
      }
    }
  }

  private static boolean gives(NodeProto node, Set<String> tensors) {
    return !Collections.disjoint(node.getOutputList(), tensors);
  }

  /** What is the same at every step comes before the loop, and the rounding after it. */
  private GraphProto looped() {
    GraphProto.Builder outer = step.toBuilder().clearNode();
    List<NodeProto> body = new ArrayList<>();
    List<NodeProto> after = new ArrayList<>();
    for (NodeProto node : step.getNodeList()) {
      if (!gives(node, varying)) {
        outer.addNode(node);
      } else {
        (gives(node, needed) ? body : after).add(node);
      }
    }
    for (ValueInfoProto.Builder input : outer.getInputBuilderList()) {
      if (input.getName().equals(clock) || input.getName().equals(NOISE)) {
        var shape = input.getTypeBuilder().getTensorTypeBuilder().getShapeBuilder();
        shape.getDimBuilder(0).setDimParam("steps_by_samples");
      }
    }
    GraphBuilder split = new GraphBuilder("loop.");
    String any = split.integers(-1);
    String cells = split.node("Shape", previous);
    String samples = split.node("Shape", Map.of("end", 1), previous);
    String column = split.node("Concat", Map.of("axis", 0), any, samples, split.integers(1));
    String clocks = split.node("Reshape", clock, column);
    String noise =
        split.node("Reshape", NOISE, split.node("Concat", Map.of("axis", 0), any, cells));
    split.addTo(outer);
    return outer.addNode(scan(body, clocks, noise)).addAllNode(after).build();
  }

  private NodeProto.Builder scan(List<NodeProto> nodes, String clocks, String noise) {
    GraphProto.Builder body =
        GraphProto.newBuilder()
            .setName("step")
            .addInput(info(previous, DataType.FLOAT, 3))
            .addInput(info(clock, DataType.INT64, 2))
            .addInput(info(NOISE, DataType.FLOAT, 3))
            .addOutput(info(state, DataType.FLOAT, 3));
    for (NodeProto node : nodes) {
      body.addNode(
          node.toBuilder()
              .clearInput()
              .clearOutput()
              .addAllInput(node.getInputList().stream().map(this::inner).toList())
              .addAllOutput(node.getOutputList().stream().map(this::inner).toList()));
    }
    return NodeProto.newBuilder()
        .setOpType("Scan")
        .addAllInput(List.of(previous, clocks, noise))
        .addOutput(state)
        .addAttribute(attribute("num_scan_inputs", AttributeType.INT).setI(2))
        .addAttribute(attribute("body", AttributeType.GRAPH).setG(body));
  }

  private static AttributeProto.Builder attribute(String name, AttributeType type) {
    return AttributeProto.newBuilder().setName(name).setType(type);
  }

  private ValueInfoProto.Builder info(String name, DataType type, int rank) {
    return GraphBuilder.info(inner(name), type, Collections.nCopies(rank, ""));
  }

  /** A loop's own tensors may not have the names of those around it. */
  private String inner(String name) {
    return varying.contains(name) ? "step." + name : name;
  }
}
