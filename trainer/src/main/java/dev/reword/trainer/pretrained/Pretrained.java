package dev.reword.trainer.pretrained;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import dev.reword.RewordException;
import dev.reword.system.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/**
 * A pretrained model that the user names: a folder, or else a Hugging Face name, whose files are
 * downloaded once. This is the only place where Reword uses the network.
 */
public final class Pretrained {
  private static final int TIMEOUT_MILLIS = 300_000;

  private final String name;
  private final URI hub;
  private final Path cache;

  /** Downloads from {@code HF_ENDPOINT} or huggingface.co, into {@code ~/.cache/reword}. */
  public Pretrained(String name) {
    this(
        name,
        URI.create(
            Objects.requireNonNullElse(System.getenv("HF_ENDPOINT"), "https://huggingface.co")),
        Path.of(System.getProperty("user.home"), ".cache", "reword"));
  }

  Pretrained(String name, URI hub, Path cache) {
    this.name = name;
    this.hub = hub;
    this.cache = cache;
  }

  /** Returns the model's name, or for a folder its last part, which says nothing of the machine. */
  public String label() {
    return isFolder()
        ? String.valueOf(Path.of(name).toAbsolutePath().normalize().getFileName())
        : name;
  }

  private boolean isFolder() {
    return Files.isDirectory(Path.of(name));
  }

  /** Returns the model's folder, if it was named by one. */
  public Optional<Path> folder() {
    return Optional.of(Path.of(name)).filter(Files::isDirectory);
  }

  /** Reads some of {@code config.json}, into a record whose names are its keys in camel case. */
  public <T> T config(Class<T> type) throws IOException {
    try {
      return new GsonBuilder()
          .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
          .create()
          .fromJson(Files.readString(file("config.json")), type);
    } catch (JsonParseException e) {
      throw new RewordException("the config.json of " + name + " cannot be read", e);
    }
  }

  /** Returns one of the model's files. */
  public Path file(String file) throws IOException {
    if (isFolder()) {
      Path path = Path.of(name, file);
      if (!Files.isRegularFile(path)) {
        throw new RewordException("the pretrained model " + name + " has no " + file);
      }
      return path;
    }
    if (!name.matches("\\w[\\w.-]*/\\w[\\w.-]*")) {
      throw new RewordException(
          name + " is neither a folder nor a Hugging Face name (owner/model)");
    }
    Path cached = cache.resolve(name).resolve(file);
    if (!Files.isRegularFile(cached)) {
      download(file, cached);
    }
    return cached;
  }

  private void download(String file, Path target) throws IOException {
    URI address = URI.create(hub + "/" + name + "/resolve/main/" + file);
    var connection = (HttpURLConnection) address.toURL().openConnection();
    connection.setConnectTimeout(TIMEOUT_MILLIS);
    connection.setReadTimeout(TIMEOUT_MILLIS);
    if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
      throw new RewordException(
          "%s is no folder, and downloading its %s gave HTTP %d"
              .formatted(name, file, connection.getResponseCode()));
    }
    Files.createDirectories(cache.resolve(name));
    try (InputStream in = connection.getInputStream();
        AtomicFile out = new AtomicFile(target)) {
      if (in.transferTo(out.stream()) < connection.getContentLengthLong()) {
        throw new IOException("the download of " + address + " was cut short");
      }
      out.commit();
    }
  }
}
