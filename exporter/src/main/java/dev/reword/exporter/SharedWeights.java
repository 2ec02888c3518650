package dev.reword.exporter;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.StringStringEntryProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Lets one graph read its weights out of another's file, as ONNX's external data. */
final class SharedWeights {
  private SharedWeights() {}

  /** Returns a graph without the tensors that the owner stores under the same names. */
  static byte[] borrow(byte[] graph, String ownerName, byte[] owner) throws IOException {
    String file = new String(owner, ISO_8859_1);
    Map<String, Integer> offsets = new HashMap<>();
    int from = 0;
    for (TensorProto tensor : ModelProto.parseFrom(owner).getGraph().getInitializerList()) {
      if (!tensor.getRawData().isEmpty()) {
        from = file.indexOf(tensor.getRawData().toString(ISO_8859_1), from);
        offsets.put(tensor.getName(), from);
        from += tensor.getRawData().size();
      }
    }
    ModelProto.Builder model = ModelProto.parseFrom(graph).toBuilder();
    for (TensorProto.Builder tensor : model.getGraphBuilder().getInitializerBuilderList()) {
      Integer offset = offsets.get(tensor.getName());
      if (offset != null) {
        tensor
            .setDataLocation(TensorProto.DataLocation.EXTERNAL)
            .addExternalData(entry("location", ownerName))
            .addExternalData(entry("offset", offset))
            .addExternalData(entry("length", tensor.getRawData().size()))
            .clearRawData();
      }
    }
    return model.build().toByteArray();
  }

  private static StringStringEntryProto.Builder entry(String key, Object value) {
    return StringStringEntryProto.newBuilder().setKey(key).setValue(value.toString());
  }
}
