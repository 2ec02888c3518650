package dev.reword.exporter;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.reword.bundle.Bundle;
import dev.reword.meaning.SentenceEncoder;
import dev.reword.trainer.pretrained.Bert;
import dev.reword.trainer.pretrained.Pretrained;
import dev.reword.trainer.pretrained.TextEncoder;
import dev.reword.trainer.torch.Torch;
import dev.reword.trainer.torch.TorchValue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EncoderExporterTest {
  @Test
  void onnxRuntimeAgreesWithPyTorch(@TempDir Path folder) throws IOException {
    Pretrained bert = TinyBert.write(folder.resolve("bert"));
    EncoderExporter.export(bert, Precision.FP32, folder.resolve("bundle"));
    TextEncoder network = new TextEncoder(TextEncoder.Config.of(bert));
    var weights = network.weightsOf(new Bert(bert.file(Bert.FILE)));
    try (var encoder = new SentenceEncoder(Bundle.open(folder.resolve("bundle")));
        Torch torch = new Torch(network.parameters().all(), weights, false)) {
      List<float[]> vectors = encoder.embed(List.of("How cooks?", "rice", "can I cook rice"));
      int[][] ids = {{2, 4, 8, 10, 11, 3}, {2, 9, 3}, {2, 6, 7, 8, 9, 3}};
      for (int i = 0; i < ids.length; i++) {
        var expected = TorchValue.array(network.embed(torch.integers(List.of(ids[i]))));
        assertArrayEquals(expected.toFloatArray(), vectors.get(i), 1e-4f);
      }
    }
  }
}
