package dev.reword.exporter;

import com.google.gson.JsonObject;
import dev.reword.AtomicFile;
import dev.reword.RewordException;
import dev.reword.bundle.Bundle;
import dev.reword.bundle.Manifest;
import dev.reword.trainer.Model.Vocabulary;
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

/** Puts a model's files in a folder, with their manifest. */
final class BundleWriter {
  private final Map<String, byte[]> files = new LinkedHashMap<>();
  private final Map<String, Manifest.Entry> entries = new LinkedHashMap<>();
  private final Manifest manifest;

  BundleWriter(
      String kind,
      Precision precision,
      Vocabulary vocabulary,
      JsonObject settings,
      JsonObject provenance)
      throws IOException {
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

  BundleWriter with(String name, byte[] content) {
    files.put(name, content);
    entries.put(name, Manifest.Entry.of(content));
    return this;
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
