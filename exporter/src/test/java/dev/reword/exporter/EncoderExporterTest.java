package dev.reword.exporter;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.reword.bundle.Bundle;
import dev.reword.meaning.Embeddings;
import dev.reword.meaning.SentenceEncoder;
import dev.reword.onnx.Placement;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.pretrained.Pretrained;
import dev.reword.trainer.pretrained.TextEncoder;
import dev.reword.trainer.pretrained.WarmStart;
import dev.reword.trainer.torch.Torch;
import dev.reword.trainer.torch.TorchValue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

class EncoderExporterTest {
  /** This downloads the model, so it runs in CI only. The values are its published ONNX form's. */
  @Test
  @EnabledIfEnvironmentVariable(named = "CI", matches = "true")
  void ourBertGivesThePublishedEmbeddings(@TempDir Path folder) throws IOException {
    EncoderExporter.export(
        new Pretrained("sentence-transformers/all-MiniLM-L6-v2"), Precision.FP32, folder);
    float[][] published = {
      {0.067657f, 0.063496f, 0.048713f, 0.079305f, 0.037448f, 0.002653f, 0.039375f, -0.007098f},
      {0.052112f, 0.080786f, 0.070194f, 0.027595f, -0.104643f, -0.013432f, 0.020446f, -0.011926f}
    };
    try (var encoder = new SentenceEncoder(Bundle.open(folder), Placement.CPU)) {
      var vectors =
          encoder.embed(List.of("This is an example sentence", "How can I improve my Malay?"));
      assertArrayEquals(published[0], Arrays.copyOf(vectors.get(0), 8), 1e-4f);
      assertArrayEquals(published[1], Arrays.copyOf(vectors.get(1), 8), 1e-4f);
    }
  }

  @Test
  void onnxRuntimeAgreesWithPyTorch(@TempDir Path folder) throws IOException {
    Pretrained bert = TinyBert.write(folder.resolve("bert"));
    EncoderExporter.export(bert, Precision.FP32, folder.resolve("bundle"));
    Parameters parameters = new Parameters();
    TextEncoder network = new TextEncoder(parameters, bert.config(TextEncoder.Config.class), 1);
    var weights = parameters.initial(new Random(0));
    network.copy(new WarmStart(weights, bert, new Random(0)), 0);
    try (var encoder = new SentenceEncoder(Bundle.open(folder.resolve("bundle")), Placement.CPU);
        Torch torch = new Torch(parameters.all(), weights, false)) {
      List<float[]> vectors = encoder.embed(List.of("How cooks?", "rice", "can I cook rice"));
      int[][] ids = {{2, 4, 8, 10, 11, 3}, {2, 9, 3}, {2, 6, 7, 8, 9, 3}};
      for (int i = 0; i < ids.length; i++) {
        var expected = TorchValue.array(network.embed(torch.integers(List.of(ids[i]))));
        assertArrayEquals(Embeddings.unit(expected.toFloatArray()), vectors.get(i), 1e-4f);
      }
    }
  }
}
