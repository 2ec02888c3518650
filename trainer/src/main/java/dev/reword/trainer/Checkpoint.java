package dev.reword.trainer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.reword.RewordException;
import dev.reword.system.AtomicFile;
import dev.reword.trainer.Model.Vocabulary;
import dev.reword.trainer.nn.Tensor;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * All that a run needs to go on. Batches and noise follow from the seed and the step, so there is
 * no other random state. On disk it is a zip of a JSON header, the tokenizer and raw floats.
 *
 * @param model the network
 * @param moments the optimiser's state; empty before the first step
 * @param recipe the run's settings
 * @param progress how far the run has come
 */
public record Checkpoint(
    Model model, Map<String, Tensor> moments, Recipe recipe, Progress progress) {
  /** The name of the checkpoint in a run's folder. */
  public static final String FILE = "checkpoint.zip";

  private static final int VERSION = 1;
  private static final String HEADER = "checkpoint.json";

  private record Header(
      int version,
      String kind,
      JsonElement architecture,
      String tokenizer,
      Recipe recipe,
      Progress progress,
      Map<String, long[]> weights,
      Map<String, long[]> moments) {}

  /** Replaces the file in one move, so that a kill leaves the old checkpoint or the new one. */
  public void write(Path file) throws IOException {
    Vocabulary vocabulary = model.vocabulary();
    Header header =
        new Header(
            VERSION,
            model.design().kind(),
            new Gson().toJsonTree(model.design()),
            vocabulary.fileName(),
            recipe,
            progress,
            shapes(model.weights()),
            shapes(moments));
    try (AtomicFile out = new AtomicFile(file);
        var zip = new ZipOutputStream(out.stream())) {
      zip.setLevel(Deflater.NO_COMPRESSION);
      put(zip, HEADER, new Gson().toJson(header).getBytes(UTF_8));
      put(zip, vocabulary.fileName(), vocabulary.content());
      put(zip, "weights/", model.weights());
      put(zip, "moments/", moments);
      zip.finish();
      out.commit();
    }
  }

  /** Reads a checkpoint, given as its file or its run's folder. */
  public static Checkpoint read(Path path) throws IOException {
    Path file = Files.isDirectory(path) ? path.resolve(FILE) : path;
    if (!Files.isRegularFile(file)) {
      throw new RewordException("no checkpoint at " + file);
    }
    try (ZipFile zip = new ZipFile(file.toFile())) {
      Header header = new Gson().fromJson(new String(get(zip, HEADER), UTF_8), Header.class);
      if (header.version > VERSION) {
        throw new RewordException(
            "checkpoint %s has format version %d, and this Reword reads up to %d: upgrade Reword"
                .formatted(file, header.version, VERSION));
      }
      var vocabulary = new Vocabulary(header.tokenizer, get(zip, header.tokenizer));
      var model =
          new Model(
              new Gson().fromJson(header.architecture, Design.type(header.kind)),
              vocabulary,
              get(zip, "weights/", header.weights));
      return new Checkpoint(
          model, get(zip, "moments/", header.moments), header.recipe, header.progress);
    } catch (ZipException e) {
      throw new RewordException(file + " is damaged, or not a checkpoint: " + e.getMessage(), e);
    }
  }

  /** Reads a checkpoint to go on from, which must have been made with the same settings. */
  public static Checkpoint resume(Path file, Design design, Recipe recipe) throws IOException {
    Checkpoint saved = read(file);
    requireSame(saved.recipe, recipe, file);
    requireSame(saved.model.design(), design, file);
    return saved;
  }

  private static void requireSame(Object saved, Object asked, Path file) {
    JsonObject now = new Gson().toJsonTree(asked).getAsJsonObject();
    for (var setting : new Gson().toJsonTree(saved).getAsJsonObject().entrySet()) {
      JsonElement value = now.get(setting.getKey());
      if (!setting.getValue().toString().equals(String.valueOf(value))) {
        throw new RewordException(
            "%s was trained with %s %s, not %s: give the same settings, or another folder"
                .formatted(file, setting.getKey(), setting.getValue(), value));
      }
    }
  }

  private static Map<String, long[]> shapes(Map<String, Tensor> tensors) {
    Map<String, long[]> shapes = new LinkedHashMap<>();
    tensors.forEach((name, tensor) -> shapes.put(name, tensor.shape()));
    return shapes;
  }

  private static void put(ZipOutputStream zip, String folder, Map<String, Tensor> tensors)
      throws IOException {
    for (Map.Entry<String, Tensor> entry : tensors.entrySet()) {
      put(zip, folder + entry.getKey(), entry.getValue().bytes());
    }
  }

  private static void put(ZipOutputStream zip, String name, byte[] content) throws IOException {
    zip.putNextEntry(new ZipEntry(name));
    zip.write(content);
  }

  private static Map<String, Tensor> get(ZipFile zip, String folder, Map<String, long[]> shapes)
      throws IOException {
    Map<String, Tensor> tensors = new LinkedHashMap<>();
    for (Map.Entry<String, long[]> entry : shapes.entrySet()) {
      ByteBuffer bytes = ByteBuffer.wrap(get(zip, folder + entry.getKey()));
      tensors.put(entry.getKey(), Tensor.read(bytes, entry.getValue()));
    }
    return tensors;
  }

  private static byte[] get(ZipFile zip, String name) throws IOException {
    ZipEntry entry = zip.getEntry(name);
    if (entry == null) {
      throw new ZipException("it has no " + name);
    }
    byte[] content = zip.getInputStream(entry).readAllBytes();
    CRC32 checksum = new CRC32();
    checksum.update(content);
    if (checksum.getValue() != entry.getCrc()) {
      throw new ZipException(name + " fails its checksum");
    }
    return content;
  }
}
