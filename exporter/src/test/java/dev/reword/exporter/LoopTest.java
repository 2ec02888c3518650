package dev.reword.exporter;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.reword.Options;
import dev.reword.Result;
import dev.reword.bundle.Bundle;
import dev.reword.generate.Engine;
import dev.reword.generate.Pipeline;
import dev.reword.onnx.Feed;
import dev.reword.onnx.Network;
import dev.reword.onnx.Outputs;
import dev.reword.onnx.Placement;
import dev.reword.trainer.Checkpoint;
import dev.reword.trainer.Design;
import dev.reword.trainer.Model;
import dev.reword.trainer.NewModel;
import dev.reword.trainer.Progress;
import dev.reword.trainer.Recipe;
import dev.reword.trainer.data.Pair;
import dev.reword.trainer.diffusion.Architecture;
import dev.reword.trainer.inversion.InversionDesign;
import dev.reword.trainer.nn.Stack;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Runs the published generators' CUDA loops on the CPU, beside their single steps. */
class LoopTest {
  private static final Stack TWO = new Stack(2, 24);
  private static final List<String> TEXTS = List.of("How do I cook rice?", "How can I cook rice?");
  static final List<Design> PUBLISHED =
      List.of(
          Architecture.PAPER.resized(16, 2, TWO, TWO),
          InversionDesign.PAPER.resized(16, 2, TWO, TWO));

  @TempDir Path folder;

  /** Keeps the state that each call of the step gives. */
  private record Watched(Network network, String state, List<float[]> states) implements Network {
    @Override
    public Outputs run(String pass, Feed feed, Outputs earlier) {
      Outputs outputs = network.run(pass, feed, earlier);
      if (pass.equals(Bundle.STEP)) {
        states.add(outputs.floats(state));
      }
      return outputs;
    }

    @Override
    public boolean loops() {
      return network.loops();
    }
  }

  private Bundle export(Design design, Precision precision) throws IOException {
    List<Pair> pairs = List.of(new Pair(TEXTS.get(0), TEXTS.get(1)));
    Model model = NewModel.of(design, pairs, TinyBert.write(folder.resolve("bert")), 1);
    Recipe recipe = new Recipe(1, 100, 1e-3, false, false, "toy", "tiny", null);
    Checkpoint checkpoint = new Checkpoint(model, Map.of(), recipe, Progress.START);
    ModelExporter.export(checkpoint, precision, folder.resolve("bundle"));
    return Bundle.open(folder.resolve("bundle"));
  }

  private static List<Result> sample(Bundle bundle, boolean asCuda, List<float[]> states) {
    String state = ModelExporter.design(bundle).inverts() ? "states" : "estimate";
    Placement placement = new Placement(asCuda, false, 1000);
    try (var engine = new Engine(bundle, 1, placement, own -> new Watched(own, state, states))) {
      return Pipeline.generate(engine, TEXTS, Options.builder().raw(true).count(3).build(), 1);
    }
  }

  @ParameterizedTest
  @FieldSource("PUBLISHED")
  void oneCallGivesWhatAllTheStepsDo(Design design) throws IOException {
    Bundle bundle = export(design, Precision.FP32);
    List<float[]> stepped = new ArrayList<>();
    List<float[]> looped = new ArrayList<>();
    assertEquals(sample(bundle, false, stepped), sample(bundle, true, looped));
    assertTrue(stepped.size() >= 3);
    assertEquals(1, looped.size());
    assertArrayEquals(stepped.get(stepped.size() - 1), looped.get(0), 1e-5f);
  }

  @ParameterizedTest
  @FieldSource("PUBLISHED")
  void aLoopHasOnlyCudaOperatorsAndNoWeights(Design design) throws IOException {
    for (Precision precision : Precision.values()) {
      export(design, precision);
      ShippedTwinsTest.assertSuitsCuda(folder.resolve("bundle").resolve(Bundle.LOOP));
    }
  }
}
