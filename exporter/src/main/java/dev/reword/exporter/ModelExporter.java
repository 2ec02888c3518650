package dev.reword.exporter;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import dev.reword.bundle.Bundle;
import dev.reword.bundle.Manifest;
import dev.reword.text.Tokenizer;
import dev.reword.trainer.Checkpoint;
import dev.reword.trainer.Design;
import dev.reword.trainer.Model;
import dev.reword.trainer.Model.Vocabulary;
import dev.reword.trainer.Net;
import dev.reword.trainer.nn.Tensor;
import dev.reword.trainer.nn.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Turns a checkpoint into a bundle, and a bundle back into a model to train on. */
public final class ModelExporter {
  private ModelExporter() {}

  /** Writes a graph for each of the network's passes, by recording it. */
  public static void export(Checkpoint checkpoint, Precision precision, Path folder)
      throws IOException {
    Model model = checkpoint.model();
    Design design = model.design();
    Gson gson = new Gson();
    JsonObject settings = new JsonObject();
    settings.add("architecture", gson.toJsonTree(design));
    settings.add("sampling", gson.toJsonTree(design.sampling()));
    JsonObject provenance = gson.toJsonTree(checkpoint.recipe()).getAsJsonObject();
    provenance.addProperty("steps", checkpoint.progress().steps());
    provenance.addProperty("trainingSeconds", Math.round(checkpoint.progress().seconds()));
    var bundle =
        new BundleWriter(design.kind(), precision, model.vocabulary(), settings, provenance);
    for (var pass : new TreeMap<>(network(design, model.vocabulary()).passes()).entrySet()) {
      bundle.record(
          pass.getKey(), model.weights(), graph -> pass.getValue().apply(n -> input(graph, n)));
    }
    // Only the published generators go through their steps without rounding.
    if (!design.pointer() && design.kind().equals(Manifest.DIFFUSION)) {
      bundle.loopStep("estimate", "time");
    } else if (!design.pointer() && design.kind().equals(Manifest.INVERSION)) {
      bundle.loopStep("states", "layer");
    }
    bundle.write(folder);
  }

  /** Reads the settings of a bundle's network. */
  public static Design design(Bundle bundle) {
    Manifest manifest = bundle.requireGenerator().manifest();
    return manifest.setting("architecture", Design.type(manifest.kind()));
  }

  /** Reads a bundle's model. The weights of an int8 bundle come back as they were rounded. */
  public static Model read(Bundle bundle) throws IOException {
    return read(bundle, UnaryOperator.identity());
  }

  private static Model read(Bundle bundle, UnaryOperator<Tensor> levels) throws IOException {
    Design design = design(bundle);
    String tokenizer = bundle.manifest().tokenizer();
    var vocabulary = new Vocabulary(tokenizer, bundle.read(tokenizer));
    var weights = new BundleWeights(bundle.graphs().stream().map(bundle::read).toList());
    return new Model(
        design, vocabulary, weights.read(network(design, vocabulary).parameters().all(), levels));
  }

  /** Reads a bundle's model, so that what it learns next survives being rounded again. */
  public static Model readToTrain(Bundle bundle, long seed) throws IOException {
    SplittableRandom random = new SplittableRandom(seed);
    return read(bundle, levels -> Quantized.dithered(levels, random));
  }

  private static Net network(Design design, Vocabulary vocabulary) {
    try (Tokenizer tokenizer = vocabulary.open()) {
      return design.build(tokenizer);
    }
  }

  private static Value input(Recording graph, String name) {
    return switch (name) {
      case "source", "source_places" -> graph.integers(name, "texts", "source");
      case "style", "length", "time", "layer" -> graph.integers(name, "samples", "");
      case "previous_words" -> graph.integers(name, "samples", "positions");
      case "edits", "ends" -> graph.integers(name, "texts", "source", "candidates");
      case "choices" -> graph.integers(name, "texts", "each", "source");
      case "options" -> graph.floats(name, "texts", "source", "", "");
      case "position" -> graph.integers(name, "", "");
      case "embedding" -> graph.floats(name, "samples", "", "");
      case "epsilon", "previous_estimate", "previous_states", "states", "features" ->
          graph.floats(name, "samples", "positions", "");
      default ->
          name.startsWith("previous_own")
              ? graph.floats(name, "samples", "written", "")
              : graph.floats(name, "texts", "memory", ""); // derived from the source
    };
  }
}
