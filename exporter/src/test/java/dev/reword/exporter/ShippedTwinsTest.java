package dev.reword.exporter;

import static org.junit.jupiter.api.Assertions.assertTrue;

import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import dev.reword.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ShippedTwinsTest {
  /** Each has a CUDA kernel for opset 17 in ONNX Runtime's docs/OperatorKernels.md. */
  private static final Set<String> ON_CUDA =
      Words.setOf(
          """
          Add Cast Concat ConstantOfShape Div Equal Expand Gather GatherElements Gelu Identity
          LogSoftmax MatMul Min Mul MultiHeadAttention Pad Range ReduceSum Reshape Scan Shape
          SkipLayerNormalization Slice Softmax Sqrt Squeeze Sub TopK Transpose Unsqueeze
          """);

  static Stream<Path> twins() throws IOException {
    return Files.find(
        Path.of("../models"), 2, (file, any) -> file.toString().endsWith("cuda.onnx"));
  }

  @ParameterizedTest
  @MethodSource("twins")
  void aTwinHasOnlyCudaOperatorsAndNoWeights(Path twin) throws IOException {
    assertSuitsCuda(twin);
  }

  static void assertSuitsCuda(Path file) throws IOException {
    GraphProto graph = ModelProto.parseFrom(Files.readAllBytes(file)).getGraph();
    assertOnCuda(graph);
    assertTrue(graph.getInitializerList().stream().allMatch(one -> one.getRawData().isEmpty()));
    assertTrue(Files.size(file) < 100_000);
  }

  private static void assertOnCuda(GraphProto graph) {
    for (NodeProto node : graph.getNodeList()) {
      assertTrue(ON_CUDA.contains(node.getOpType()), node.getOpType());
      node.getAttributeList().forEach(attribute -> assertOnCuda(attribute.getG()));
    }
  }
}
