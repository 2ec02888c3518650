package dev.reword.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dev.reword.bundle.BundleException.Fault;
import java.io.EOFException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;

/**
 * A bundle's table of contents.
 *
 * @param kind the job that the model does: {@link #DIFFUSION}, {@link #EDITS}, {@link #INVERSION},
 *     {@link #AUTOREGRESSIVE} or {@link #EMBEDDING}
 * @param precision {@code int8} or {@code fp32}
 * @param tokenizer the name of the tokenizer's file
 * @param settings named groups of settings, whose form depends on the kind
 * @param provenance where the weights came from
 * @param files the size and checksum of every other file
 */
public record Manifest(
    String kind,
    String precision,
    String tokenizer,
    JsonObject settings,
    JsonObject provenance,
    Map<String, Entry> files) {
  /** The manifest's name in a bundle. */
  public static final String FILE = "manifest.json";

  /** The format version that this Reword writes, and the highest that it reads. */
  public static final int VERSION = 1;

  /** The kind of a diffusion generator. */
  public static final String DIFFUSION = "diffusion";

  /** The kind of a generator that diffuses edits to its source. */
  public static final String EDITS = "edit-diffusion";

  /** The kind of an inversion generator. */
  public static final String INVERSION = "inversion";

  /** The kind of a baseline that writes one token after another. */
  public static final String AUTOREGRESSIVE = "autoregressive";

  /** The kind of a sentence encoder. */
  public static final String EMBEDDING = "embedding";

  private static final Gson GSON = new Gson();

  /**
   * What a file must be.
   *
   * @param bytes its size
   * @param sha256 its checksum, in hexadecimal
   */
  public record Entry(long bytes, String sha256) {
    /** Describes some content. */
    public static Entry of(byte[] content) {
      try {
        byte[] digest = MessageDigest.getInstance("SHA-256").digest(content);
        return new Entry(content.length, HexFormat.of().formatHex(digest));
      } catch (NoSuchAlgorithmException e) {
        throw new AssertionError("every JVM has SHA-256", e);
      }
    }
  }

  /** Reads one group of settings. */
  public <T> T setting(String group, Class<T> type) {
    return GSON.fromJson(settings.get(group), type);
  }

  /** Returns the file's content, sealed with a checksum of the rest of itself. */
  public byte[] toBytes() {
    JsonObject json = new JsonObject();
    json.addProperty("version", VERSION);
    GSON.toJsonTree(this).getAsJsonObject().asMap().forEach(json::add);
    json.add("checksum", checksum(json));
    return (new GsonBuilder().setPrettyPrinting().create().toJson(json) + "\n").getBytes(UTF_8);
  }

  static Manifest parse(byte[] content, String bundle) {
    JsonElement parsed;
    try {
      parsed = JsonParser.parseString(new String(content, UTF_8));
    } catch (JsonParseException e) {
      throw e.getCause() instanceof EOFException
              || String.valueOf(e.getMessage()).contains("Unterminated")
          ? truncated(bundle)
          : altered(bundle);
    }
    if (!(parsed instanceof JsonObject json)) {
      throw parsed.isJsonNull() ? truncated(bundle) : altered(bundle);
    }
    if (json.get("version") instanceof JsonPrimitive version
        && version.isNumber()
        && version.getAsDouble() > VERSION) {
      throw new BundleException(
          Fault.TOO_NEW,
          "model %s is too new: its format version is %s, and this Reword reads up to %d"
              .formatted(bundle, version, VERSION));
    }
    JsonElement sealed = json.remove("checksum");
    if (!checksum(json).equals(sealed)) {
      throw altered(bundle);
    }
    return GSON.fromJson(json, Manifest.class);
  }

  private static JsonPrimitive checksum(JsonObject json) {
    return new JsonPrimitive(Entry.of(json.toString().getBytes(UTF_8)).sha256());
  }

  private static BundleException truncated(String bundle) {
    return new BundleException(
        Fault.TRUNCATED, "model %s is truncated: %s ends too early".formatted(bundle, FILE));
  }

  private static BundleException altered(String bundle) {
    return new BundleException(
        Fault.ALTERED, "model %s was altered: %s fails its checksum".formatted(bundle, FILE));
  }
}
