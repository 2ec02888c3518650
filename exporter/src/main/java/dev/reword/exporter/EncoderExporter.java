package dev.reword.exporter;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import dev.reword.bundle.Bundle;
import dev.reword.bundle.Manifest;
import dev.reword.text.WordPieces;
import dev.reword.trainer.Model.Vocabulary;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.nn.Tensor;
import dev.reword.trainer.pretrained.Pretrained;
import dev.reword.trainer.pretrained.TextEncoder;
import dev.reword.trainer.pretrained.WarmStart;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SplittableRandom;

/** Turns a pretrained, uncased BERT into the bundle of a sentence encoder. */
public final class EncoderExporter {
  private EncoderExporter() {}

  /** Writes the bundle. */
  public static void export(Pretrained model, Precision precision, Path folder) throws IOException {
    TextEncoder.Config config = model.config(TextEncoder.Config.class);
    Parameters parameters = new Parameters();
    TextEncoder network = new TextEncoder(parameters, config, 1);
    SplittableRandom random = new SplittableRandom(0);
    Map<String, Tensor> weights = parameters.initial(random);
    network.copy(new WarmStart(weights, model, random), 0);
    JsonObject settings = new JsonObject();
    settings.add("architecture", new Gson().toJsonTree(config));
    JsonObject provenance = new JsonObject();
    provenance.addProperty("start", model.label());
    var pieces = new Vocabulary(WordPieces.FILE, Files.readAllBytes(model.file(WordPieces.FILE)));
    new BundleWriter(Manifest.EMBEDDING, precision, pieces, settings, provenance)
        .record(
            Bundle.ENCODER,
            weights,
            graph ->
                Map.of("embedding", network.embed(graph.integers("source", "texts", "source"))))
        .write(folder);
  }
}
