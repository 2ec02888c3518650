package dev.reword.generate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.reword.Device;
import dev.reword.Options;
import dev.reword.Output;
import dev.reword.Reword;
import dev.reword.RewordException;
import dev.reword.bundle.Bundle;
import dev.reword.meaning.Embeddings;
import dev.reword.meaning.SentenceEncoder;
import dev.reword.onnx.Placement;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the shipped bundles' CUDA graphs on the CPU, in CUDA's batches. */
class CudaGraphsTest {
  private static final Placement TWINS = new Placement(true, false, Placement.CUDA.batchTokens());
  private static final List<String> TEXTS =
      List.of(
          "How can I learn to swim?",
          "How do I get a visa?",
          "What is the best way to cook rice for {guest}?",
          "Why does my phone need a new battery?");

  private static List<String> samples(String model, Placement placement) {
    try (Engine engine = new Engine(Bundle.shipped(model), 2, placement)) {
      return Pipeline.generate(engine, TEXTS, Options.builder().raw(true).count(10).build(), 2)
          .stream()
          .flatMap(result -> result.outputs().stream().map(Output::text))
          .toList();
    }
  }

  /** Only the int8 graphs round their activations, which now and then tips a close choice. */
  @ParameterizedTest
  @MethodSource("dev.reword.bundle.Bundle#generators")
  void mostSamplesAreThoseOfTheInt8Graphs(String model) {
    List<String> expected = samples(model, Placement.CPU);
    List<String> actual = samples(model, TWINS);
    long same = IntStream.range(0, 40).filter(i -> expected.get(i).equals(actual.get(i))).count();
    assertTrue(same >= 32, same + " of 40");
  }

  @Test
  void theSentenceEncoderGivesNearlyTheSameVectors() {
    Bundle bundle = Bundle.shipped(SentenceEncoder.MODEL);
    try (var bytes = new SentenceEncoder(bundle, Placement.CPU);
        var floats = new SentenceEncoder(bundle, TWINS)) {
      assertEquals(1, Embeddings.dot(bytes.embed(TEXTS).get(2), floats.embed(TEXTS).get(2)), 0.005);
    }
  }

  @Test
  @DisabledIfEnvironmentVariable(named = "REWORD_CUDA", matches = ".+")
  void cudaWithoutItsJarIsAnError() {
    var error =
        assertThrows(RewordException.class, () -> Reword.load("qqp-diffusion", 1, Device.CUDA));
    assertTrue(error.getMessage().contains("onnxruntime_gpu"), error.getMessage());
  }
}
