package dev.reword.bundle;

import dev.reword.RewordException;
import dev.reword.bundle.BundleException.Fault;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A model's files, in a folder or on the class path. Each is verified before it is handed out. */
public final class Bundle {
  /** The graph that reads a text. */
  public static final String ENCODER = "encoder.onnx";

  /** The graph of one step of denoising or inversion. */
  public static final String STEP = "step.onnx";

  /** What CUDA runs in place of the step, if the bundle has it: any number of steps at once. */
  public static final String LOOP = "loop.cuda.onnx";

  /** The graph that rounds an inverter's states to words. */
  public static final String HEAD = "head.onnx";

  /** The graph that guesses a text's length and anchors from its vector. */
  public static final String GUESS = "guess.onnx";

  private static final List<String> GENERATORS =
      List.of("paraphrase-en", "simplify-en", "qqp-diffusion", "qqp-inversion");
  private static final String RESOURCES = "dev/reword/models/";
  private static final ClassLoader JARS = Objects.requireNonNull(Bundle.class.getClassLoader());

  private final String label;
  private final Store store;
  private final Manifest manifest;

  private interface Store {
    /** Returns a file's content, or null if it is not there. */
    byte @Nullable [] read(String file) throws IOException;
  }

  private Bundle(String label, Store store) {
    this.label = label;
    this.store = store;
    manifest = Manifest.parse(unverified(label, store, Manifest.FILE), label);
  }

  /** Opens a bundle's folder. */
  public static Bundle open(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new BundleException(
          Fault.MISSING, "model %s is missing: there is no such folder".formatted(folder));
    }
    return new Bundle(
        folder.toString(),
        file ->
            Files.isRegularFile(folder.resolve(file))
                ? Files.readAllBytes(folder.resolve(file))
                : null);
  }

  /** Opens the bundle that a model jar on the class path holds. */
  public static Bundle shipped(String name) {
    if (!isShipped(name)) {
      throw new BundleException(
          Fault.UNKNOWN,
          "unknown model \"%s\": the models on the class path are %s"
              .formatted(name, generators().isEmpty() ? "none" : String.join(", ", generators())));
    }
    return new Bundle(
        name,
        file -> {
          try (InputStream in = JARS.getResourceAsStream(RESOURCES + name + "/" + file)) {
            return in == null ? null : in.readAllBytes();
          }
        });
  }

  /** Opens a shipped bundle if one has this name, and else the folder that it names. */
  public static Bundle find(String nameOrFolder) {
    Path folder = Path.of(nameOrFolder);
    boolean isPath = folder.getParent() != null || Files.exists(folder);
    return isPath && !isShipped(nameOrFolder) ? open(folder) : shipped(nameOrFolder);
  }

  /** Returns the names of the shipped generators that are on the class path. */
  public static List<String> generators() {
    return GENERATORS.stream().filter(Bundle::isShipped).toList();
  }

  private static boolean isShipped(String name) {
    return name.matches("[\\w-]+")
        && JARS.getResource(RESOURCES + name + "/" + Manifest.FILE) != null;
  }

  /** Returns the bundle's name or folder. */
  public String label() {
    return label;
  }

  /** Returns the manifest. */
  public Manifest manifest() {
    return manifest;
  }

  /** Returns this bundle, if it holds a generator. */
  public Bundle requireGenerator() {
    return require(Manifest.DIFFUSION, Manifest.EDITS, Manifest.INVERSION, Manifest.AUTOREGRESSIVE);
  }

  /** Returns this bundle, if it is of one of the given kinds. */
  public Bundle require(String... kinds) {
    if (!List.of(kinds).contains(manifest.kind())) {
      throw new BundleException(
          Fault.WRONG_KIND,
          "model %s is of kind \"%s\", not \"%s\""
              .formatted(label, manifest.kind(), String.join("\" or \"", kinds)));
    }
    return this;
  }

  /** Returns the names of the bundle's graphs, without their twins. */
  public List<String> graphs() {
    return manifest.files().keySet().stream().filter(name -> name.matches("[^.]+\\.onnx")).toList();
  }

  /** Names the file that does an int8 graph's work in floats, with that graph's own weights. */
  public static String cudaTwin(String graph) {
    return graph.replace(".onnx", ".cuda.onnx");
  }

  /** Returns the file that CUDA runs for a graph. */
  public String forCuda(String graph) {
    if (graph.equals(STEP) && manifest.files().containsKey(LOOP)) {
      return LOOP;
    }
    return manifest.precision().equals("int8") ? cudaTwin(graph) : graph;
  }

  /** Returns the SHA-256 that a file must have. */
  public String checksum(String file) {
    return Objects.requireNonNull(manifest.files().get(file), file).sha256();
  }

  /** Returns a file's content, if it is what was exported. */
  public byte[] read(String file) {
    byte[] content = unverified(label, store, file);
    Manifest.Entry expected = manifest.files().get(file);
    if (expected != null && content.length < expected.bytes()) {
      throw new BundleException(
          Fault.TRUNCATED,
          "model %s is truncated: %s has %d of %d bytes"
              .formatted(label, file, content.length, expected.bytes()));
    }
    if (!Manifest.Entry.of(content).equals(expected)) {
      throw new BundleException(
          Fault.ALTERED, "model %s was altered: %s fails its checksum".formatted(label, file));
    }
    return content;
  }

  private static byte[] unverified(String label, Store store, String file) {
    try {
      byte[] content = store.read(file);
      if (content == null) {
        throw new BundleException(
            Fault.MISSING, "model %s is missing its file %s".formatted(label, file));
      }
      return content;
    } catch (IOException e) {
      throw new RewordException("cannot read %s of model %s: %s".formatted(file, label, e), e);
    }
  }
}
