package dev.reword.exporter;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import dev.reword.RewordException;
import dev.reword.bundle.Bundle;
import dev.reword.bundle.Manifest;
import dev.reword.system.AtomicFile;
import dev.reword.trainer.Model.Vocabulary;
import dev.reword.trainer.nn.Tensor;
import dev.reword.trainer.nn.Value;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.function.Function;

/** Puts a model's files in a folder, with their manifest. */
final class BundleWriter {
  private final Map<String, byte[]> files = new LinkedHashMap<>();
  private final Map<String, Manifest.Entry> entries = new LinkedHashMap<>();
  private final Manifest manifest;
  private final Precision precision;

  BundleWriter(
      String kind,
      Precision precision,
      Vocabulary vocabulary,
      JsonObject settings,
      JsonObject provenance)
      throws IOException {
    this.precision = precision;
    Properties build = new Properties();
    try (InputStream in = BundleWriter.class.getResourceAsStream("build.properties")) {
      if (in != null) {
        build.load(in);
      }
    }
    provenance.addProperty("commit", build.getProperty("git.commit.id.full", "unknown"));
    String bits = precision.name().toLowerCase(Locale.ROOT);
    manifest = new Manifest(kind, bits, vocabulary.fileName(), settings, provenance, entries);
    with(vocabulary.fileName(), vocabulary.content());
  }

  /** Records a graph and, since CUDA lacks the int8 products, its twin in floats. */
  BundleWriter record(
      String file, Map<String, Tensor> weights, Function<Recording, Map<String, Value>> pass)
      throws IOException {
    String name = file.replace(".onnx", "");
    Recording recording = new Recording(weights, precision, false);
    byte[] graph = recording.finish(name, pass.apply(recording));
    with(file, graph);
    if (precision == Precision.INT8) {
      Recording twin = new Recording(weights, precision, true);
      with(
          Bundle.cudaTwin(file),
          SharedWeights.borrow(twin.finish(name, pass.apply(twin)), file, graph));
    }
    return this;
  }

  /** Gives CUDA a loop in place of the recorded step, as {@link Loop#of} makes one. */
  void loopStep(String state, String clock) throws IOException {
    byte[] step = requireNonNull(files.get(Bundle.STEP));
    byte[] twin = files.remove(Bundle.cudaTwin(Bundle.STEP));
    entries.remove(Bundle.cudaTwin(Bundle.STEP));
    byte[] weightless = twin != null ? twin : SharedWeights.borrow(step, Bundle.STEP, step);
    with(Bundle.LOOP, Loop.of(weightless, state, clock));
  }

  private void with(String name, byte[] content) {
    files.put(name, content);
    entries.put(name, Manifest.Entry.of(content));
  }

  /**
   * Writes every file in full before any replaces an older bundle's. Other files are left alone.
   */
  void write(Path folder) throws IOException {
    files.put(Manifest.FILE, manifest.toBytes());
    if (!isBundle(folder)
        && files.keySet().stream().anyMatch(n -> Files.exists(folder.resolve(n)))) {
      throw new RewordException(folder + " is not a bundle, and exporting would replace its files");
    }
    Files.createDirectories(folder);
    List<AtomicFile> pending = new ArrayList<>();
    try {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        AtomicFile next = new AtomicFile(folder.resolve(file.getKey()));
        pending.add(next);
        next.stream().write(file.getValue());
      }
      for (AtomicFile file : pending) {
        file.commit();
      }
    } finally {
      for (AtomicFile file : pending) {
        file.close();
      }
    }
  }

  private static boolean isBundle(Path folder) {
    return Files.exists(folder.resolve(Manifest.FILE))
        && Files.exists(folder.resolve(Bundle.ENCODER));
  }
}
