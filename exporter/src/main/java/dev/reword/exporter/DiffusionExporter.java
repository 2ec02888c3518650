package dev.reword.exporter;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import dev.reword.bundle.Bundle;
import dev.reword.bundle.Manifest;
import dev.reword.diffusion.Sampling;
import dev.reword.text.Tokenizer;
import dev.reword.trainer.Checkpoint;
import dev.reword.trainer.Model;
import dev.reword.trainer.Model.Vocabulary;
import dev.reword.trainer.diffusion.Architecture;
import dev.reword.trainer.diffusion.DiffusionNetwork;
import dev.reword.trainer.nn.Value;
import java.io.IOException;
import java.nio.file.Path;

/** Turns a diffusion checkpoint into a bundle, and a bundle back into a model to train on. */
public final class DiffusionExporter {
  private DiffusionExporter() {}

  /** Writes the source encoder and the denoising step, by recording the network's own passes. */
  public static void export(Checkpoint checkpoint, Precision precision, Path folder)
      throws IOException {
    Model model = checkpoint.model();
    DiffusionNetwork network = network(model.architecture(), model.vocabulary());
    Recording encoder = new Recording(model.weights(), precision);
    Recording step = new Recording(model.weights(), precision);
    Gson gson = new Gson();
    JsonObject settings = new JsonObject();
    settings.add("architecture", gson.toJsonTree(model.architecture()));
    settings.add("sampling", gson.toJsonTree(Sampling.defaults(model.architecture().geometry())));
    JsonObject provenance = gson.toJsonTree(checkpoint.recipe()).getAsJsonObject();
    provenance.addProperty("steps", checkpoint.progress().steps());
    provenance.addProperty("trainingSeconds", Math.round(checkpoint.progress().seconds()));
    new BundleWriter(Manifest.DIFFUSION, precision, model.vocabulary(), settings, provenance)
        .with(Bundle.ENCODER, encoder.finish("encoder", network.encode(n -> input(encoder, n))))
        .with(Bundle.STEP, step.finish("step", network.step(name -> input(step, name))))
        .write(folder);
  }

  /** Reads the settings of a bundle's network. */
  public static Architecture architecture(Bundle bundle) {
    return bundle
        .require(Manifest.DIFFUSION)
        .manifest()
        .setting("architecture", Architecture.class);
  }

  /** Reads a bundle's model. The weights of an int8 bundle come back as they were rounded. */
  public static Model read(Bundle bundle) throws IOException {
    Architecture shape = architecture(bundle);
    Manifest manifest = bundle.manifest();
    var vocabulary = new Vocabulary(manifest.tokenizer(), bundle.read(manifest.tokenizer()));
    var weights = new BundleWeights(bundle.read(Bundle.ENCODER), bundle.read(Bundle.STEP));
    return new Model(
        shape, vocabulary, weights.read(network(shape, vocabulary).parameters().all()));
  }

  private static DiffusionNetwork network(Architecture shape, Vocabulary vocabulary) {
    try (Tokenizer tokenizer = vocabulary.open()) {
      return new DiffusionNetwork(shape, tokenizer);
    }
  }

  private static Value input(Recording graph, String name) {
    return switch (name) {
      case "source" -> graph.integers(name, "texts", "source");
      case "style", "length", "time" -> graph.integers(name, "samples", "");
      case "previous_words" -> graph.integers(name, "samples", "positions");
      case "epsilon", "previous_estimate" -> graph.floats(name, "samples", "positions", "");
      default -> graph.floats(name, "texts", "source", ""); // one of the encoder's outputs
    };
  }
}
