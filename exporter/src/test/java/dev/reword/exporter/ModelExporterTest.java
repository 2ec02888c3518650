package dev.reword.exporter;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import dev.reword.RewordException;
import dev.reword.bundle.Bundle;
import dev.reword.diffusion.Style;
import dev.reword.edits.EditTable;
import dev.reword.onnx.Feed;
import dev.reword.onnx.Network;
import dev.reword.onnx.OnnxNetwork;
import dev.reword.onnx.Outputs;
import dev.reword.onnx.Placement;
import dev.reword.text.Tokenizer;
import dev.reword.trainer.Checkpoint;
import dev.reword.trainer.Design;
import dev.reword.trainer.Model;
import dev.reword.trainer.Net;
import dev.reword.trainer.NewModel;
import dev.reword.trainer.Progress;
import dev.reword.trainer.Recipe;
import dev.reword.trainer.data.Pair;
import dev.reword.trainer.diffusion.Architecture;
import dev.reword.trainer.edits.EditDesign;
import dev.reword.trainer.inversion.InversionDesign;
import dev.reword.trainer.nn.Stack;
import dev.reword.trainer.nn.Tensor;
import dev.reword.trainer.torch.Torch;
import dev.reword.trainer.torch.TorchNetwork;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class ModelExporterTest {
  private static final Stack ONE = new Stack(1, 32);
  private static final Stack OTHER = new Stack(1, 24);
  private static final Design COMPACT = Architecture.COMPACT.resized(16, 2, ONE, OTHER);
  private static final Design PAPER = Architecture.PAPER.resized(16, 2, ONE, OTHER);
  static final List<Design> PRESETS =
      List.of(
          COMPACT,
          PAPER,
          InversionDesign.COMPACT.resized(16, 2, ONE, OTHER),
          InversionDesign.PAPER.resized(16, 2, ONE, OTHER),
          EditDesign.USUAL.resized(16, 2, ONE, OTHER));

  @TempDir Path folder;
  private Model model;
  private int vocabulary;

  private Bundle export(Design shape, Precision precision) throws IOException {
    List<Pair> pairs =
        IntStream.range(0, 40)
            .mapToObj(
                i ->
                    new Pair(
                        "How do I cook rice %d?".formatted(i),
                        "How can I cook %s rice %d?"
                            .formatted("abcdefghijklmnopqrst".substring(i / 2), i)))
            .toList();
    model = NewModel.of(shape, pairs, TinyBert.write(folder.resolve("bert")), 1);
    // No weight stays at a neutral starting value, where a fault in its use would not show.
    Random random = new Random(2);
    Net network = network();
    for (var parameter : network.parameters().all()) {
      float[] values = model.weights().get(parameter.name()).data();
      for (int i = 0; parameter.pace() > 0 && i < values.length; i++) {
        values[i] += (float) (0.05 * random.nextGaussian());
      }
    }
    return export(precision);
  }

  private Bundle export(Precision precision) throws IOException {
    Recipe recipe = new Recipe(1, 100, 1e-3, false, false, "toy", "tiny", null);
    Checkpoint checkpoint = new Checkpoint(model, Map.of(), recipe, new Progress(3, 60));
    ModelExporter.export(checkpoint, precision, folder.resolve("bundle"));
    return Bundle.open(folder.resolve("bundle"));
  }

  private Net network() {
    try (Tokenizer tokenizer = model.vocabulary().open()) {
      vocabulary = tokenizer.size();
      return model.design().build(tokenizer);
    }
  }

  /** Makes random inputs. The first text's are the same whatever the number of texts. */
  private Feed feed(int texts, int samples, int length) {
    int rows = texts * samples;
    int sources = model.design() instanceof InversionDesign ? rows : texts;
    int noiseWidth = model.design() instanceof InversionDesign ? 16 : 128;
    if (model.design() instanceof EditDesign) {
      return editFeed(texts, samples, length + 2);
    }
    int positions = model.design().canvas().positions(length);
    long[] source = new Random(1).longs(sources * (length + 1L), 0, vocabulary).toArray();
    long[] previous = new Random(2).longs((long) rows * positions, 0, vocabulary).toArray();
    return new Feed()
        .with("source", source, sources, length + 1)
        .with(
            "source_places",
            new Random(11).longs(source.length, 0, positions).toArray(),
            sources,
            length + 1)
        .with("style", new Random(3).longs(rows * 3L, 0, Style.TABLE_ROWS).toArray(), rows, 3)
        .with("length", new Random(4).longs(rows, 1, positions + 1).toArray(), rows, 1)
        .with("time", new Random(5).longs(rows, 1800, 2001).toArray(), rows, 1)
        .with("previous_words", previous, rows, positions)
        .with("previous_estimate", gaussian(6, rows * positions * 128), rows, positions, 128)
        .with("epsilon", gaussian(7, rows * positions * noiseWidth), rows, positions, noiseWidth)
        .with("layer", new Random(8).longs(rows, 1, 3).toArray(), rows, 1)
        .with("embedding", gaussian(9, rows * 16), rows, 1, 16)
        .with("previous_states", gaussian(10, rows * positions * 16), rows, positions, 16);
  }

  /** Every place has each edit of the table once, so that no two scores tie. */
  private Feed editFeed(int texts, int samples, int places) {
    int rows = texts * samples;
    int edits = model.weights().get("edits.prior").rows() - 1;
    long[] shape = {texts, places, edits};
    long cells = (long) texts * places * edits;
    return new Feed()
        .with(
            "source",
            new Random(1).longs((long) texts * places, 0, vocabulary).toArray(),
            texts,
            places)
        .with(
            "edits",
            LongStream.range(0, cells)
                .map(i -> i % edits == 0 ? EditTable.KEEP : i % edits + 1)
                .toArray(),
            shape)
        .with("ends", new Random(2).longs(cells, 0, places).toArray(), shape)
        .with(
            "choices",
            new Random(3).longs((long) rows * places, 0, 12).toArray(),
            texts,
            samples,
            places)
        .with("style", new long[rows], rows, 1)
        .with("time", new Random(5).longs(rows, 1, 2001).toArray(), rows, 1)
        .with("epsilon", gaussian(7, rows * places * 128), rows, places, 128);
  }

  private static float[] gaussian(long seed, int count) {
    Random random = new Random(seed);
    float[] values = new float[count];
    IntStream.range(0, count).forEach(i -> values[i] = (float) random.nextGaussian());
    return values;
  }

  private static float[] floats(long[] ids) {
    float[] values = new float[ids.length];
    IntStream.range(0, ids.length).forEach(i -> values[i] = ids[i]);
    return values;
  }

  /** Runs each pass on the results of the one before, and returns the outputs that matter. */
  private Map<String, float[]> run(Network network, Feed feed) {
    boolean pointer = model.design().pointer();
    boolean inverts = model.design() instanceof InversionDesign;
    boolean edits = model.design() instanceof EditDesign;
    Map<String, float[]> results = new HashMap<>();
    try (Outputs first = network.run(inverts ? Bundle.STEP : Bundle.ENCODER, feed, null);
        Outputs last = network.run(inverts ? Bundle.HEAD : Bundle.STEP, feed, first);
        Outputs encoded = network.run(Bundle.ENCODER, feed, null)) {
      results.put("encoded", encoded.floats(inverts ? "embedding" : edits ? "memory" : "keys_0"));
      results.put("scores", last.floats("scores"));
      String head = inverts ? "states" : edits ? "first_scores" : "length_scores";
      results.put("head", inverts || pointer ? first.floats(head) : last.floats("estimate"));
      results.put(
          "candidates", floats(edits ? first.integers("shortlist") : last.integers("candidates")));
    }
    if (inverts && pointer) {
      try (Outputs guess = network.run(Bundle.GUESS, feed, null)) {
        results.put("guess", guess.floats("anchor_scores"));
        results.put("length", floats(guess.integers("length")));
      }
    }
    results.forEach(
        (name, values) ->
            assertTrue(
                IntStream.range(0, values.length).allMatch(i -> Float.isFinite(values[i])), name));
    return results;
  }

  @ParameterizedTest
  @FieldSource("PRESETS")
  void onnxRuntimeAgreesWithPyTorch(Design preset) throws IOException {
    try (OnnxNetwork onnx = new OnnxNetwork(export(preset, Precision.FP32), Placement.CPU);
        Torch torch = new Torch(network().parameters().all(), model.weights(), false)) {
      for (int[] size :
          new int[][] {
            {1, 1, 1},
            {1, 5, 7},
            {3, 2, 12},
            {8, 1, 4},
            {2, 1, preset instanceof InversionDesign ? 63 : 64}
          }) {
        Feed feed = feed(size[0], size[1], size[2]);
        Map<String, float[]> actual = run(onnx, feed);
        run(new TorchNetwork(network().passes(), torch), feed)
            .forEach(
                (name, expected) ->
                    assertArrayEquals(
                        expected, actual.get(name), 1e-4f, name + Arrays.toString(size)));
      }
    }
  }

  @ParameterizedTest
  @FieldSource("PRESETS")
  void aTextIsBitExactWhateverItsNeighbours(Design preset) throws IOException {
    for (Precision precision : Precision.values()) {
      try (OnnxNetwork onnx = new OnnxNetwork(export(preset, precision), Placement.CPU)) {
        Map<String, float[]> inBatch = run(onnx, feed(7, 1, 5));
        run(onnx, feed(1, 1, 5))
            .forEach(
                (name, alone) ->
                    assertArrayEquals(alone, Arrays.copyOf(inBatch.get(name), alone.length), name));
      }
    }
  }

  @ParameterizedTest
  @FieldSource("PRESETS")
  void theCudaGraphsAgreeWithPyTorchOnWeightsThatNeedNoRounding(Design preset) throws IOException {
    export(preset, Precision.FP32);
    for (Tensor weight : model.weights().values()) {
      if (weight.shape().length == 2) {
        Quantized rounded = new Quantized(weight, Quantized.SAFE_RANGE);
        float[] restored = Quantized.restore(rounded.levels(), rounded.scales()).data();
        System.arraycopy(restored, 0, weight.data(), 0, restored.length);
      }
    }
    Bundle bundle = export(Precision.INT8);
    try (OnnxNetwork twins = new OnnxNetwork(bundle, new Placement(true, false, 1));
        Torch torch = new Torch(network().parameters().all(), model.weights(), false)) {
      Feed feed = feed(3, 2, 12);
      Map<String, float[]> actual = run(twins, feed);
      run(new TorchNetwork(network().passes(), torch), feed)
          .forEach((name, expected) -> assertArrayEquals(expected, actual.get(name), 1e-4f, name));
    }
  }

  @Test
  void int8StaysCloseToFloats() throws IOException {
    try (OnnxNetwork floats = new OnnxNetwork(export(PAPER, Precision.FP32), Placement.CPU);
        OnnxNetwork bytes = new OnnxNetwork(export(PAPER, Precision.INT8), Placement.CPU)) {
      Feed feed = feed(2, 2, 6);
      assertArrayEquals(run(floats, feed).get("head"), run(bytes, feed).get("head"), 0.03f);
    }
  }

  @Test
  void multipliedWeightsCannotOverflowWithoutVnni() throws IOException {
    byte[] graph = export(COMPACT, Precision.INT8).read(Bundle.STEP);
    int largest = 0;
    for (TensorProto tensor : ModelProto.parseFrom(graph).getGraph().getInitializerList()) {
      if (tensor.getName().endsWith(GraphWeights.TRANSPOSED + GraphWeights.ROUNDED)) {
        for (byte level : tensor.getRawData().toByteArray()) {
          largest = Math.max(largest, Math.abs(level));
        }
      }
    }
    assertEquals(63, largest);
  }

  @ParameterizedTest
  @FieldSource("PRESETS")
  void aBundleGivesItsWeightsBack(Design preset) throws IOException {
    for (Precision precision : Precision.values()) {
      Model read = ModelExporter.read(export(preset, precision));
      assertEquals(model.design(), read.design());
      assertEquals(model.weights().keySet(), read.weights().keySet());
      model
          .weights()
          .forEach(
              (name, weight) -> {
                float[] values = weight.data();
                double largest =
                    IntStream.range(0, values.length)
                        .mapToDouble(i -> Math.abs(values[i]))
                        .max()
                        .orElseThrow();
                // Rounding moves a weight by half of one of the 63 levels at most.
                float tolerance = precision == Precision.FP32 ? 0 : (float) largest / 125;
                assertArrayEquals(weight.shape(), read.weights().get(name).shape(), name);
                assertArrayEquals(weight.data(), read.weights().get(name).data(), tolerance, name);
              });
    }
  }

  @Test
  void trainingByLessThanALevelSurvivesAnotherRounding() throws IOException {
    String name = "decoder.0.feed.up.weight";
    Bundle first = export(COMPACT, Precision.INT8);
    Tensor before = ModelExporter.read(first).weights().get(name);
    model = ModelExporter.readToTrain(first, 1);
    assertArrayEquals(
        before.data(),
        ModelExporter.read(export(Precision.INT8)).weights().get(name).data(),
        1e-7f);
    float[] trained = model.weights().get(name).data();
    float nudge = new Quantized(before, Quantized.SAFE_RANGE).scales().data()[0] / 10;
    IntStream.range(0, trained.length).forEach(i -> trained[i] += nudge);
    float[] after = ModelExporter.read(export(Precision.INT8)).weights().get(name).data();
    double moved =
        IntStream.range(0, after.length).mapToDouble(i -> after[i] - before.data()[i]).sum();
    assertEquals(nudge, moved / after.length, 0.4 * nudge);
  }

  @Test
  void theManifestRecordsProvenance() throws IOException {
    var provenance = export(COMPACT, Precision.INT8).manifest().provenance();
    assertEquals("toy", provenance.get("data").getAsString());
    assertEquals(60, provenance.get("trainingSeconds").getAsInt());
    assertTrue(provenance.get("commit").getAsString().matches("[0-9a-f]{40}|unknown"));
  }

  @Test
  void aFolderOfOtherFilesIsNotOverwritten() throws IOException {
    Path own = Files.createDirectory(folder.resolve("bundle")).resolve("manifest.json");
    Files.writeString(own, "mine");
    assertThrows(RewordException.class, () -> export(COMPACT, Precision.INT8));
    assertEquals("mine", Files.readString(own));
  }
}
