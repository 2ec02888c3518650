package dev.reword.cli.files;

import dev.reword.RewordException;
import dev.reword.system.AtomicFile;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.jspecify.annotations.Nullable;

/** Where results go: standard output, or a file that appears whole or not at all. */
public final class Destination implements Closeable {
  private @Nullable AtomicFile file;
  private @Nullable OutputStream device;
  private final Writer writer;

  /**
   * Opens the destination.
   *
   * @param output the file, or null or "-" for standard output
   * @param input the file being read, which is never replaced
   */
  public Destination(
      @Nullable Path output, @Nullable Path input, OutputStream standard, Charset charset)
      throws IOException {
    OutputStream bytes = standard;
    if (output != null && !output.toString().equals("-")) {
      boolean exists = Files.exists(output);
      if (exists && input != null && Files.exists(input) && Files.isSameFile(input, output)) {
        throw new RewordException("the output would replace the input, " + input);
      }
      if (exists && Files.readAttributes(output, BasicFileAttributes.class).isOther()) {
        device = Files.newOutputStream(output); // such as a pipe or /dev/null
        bytes = device;
      } else {
        file = new AtomicFile(output);
        bytes = file.stream();
      }
    }
    writer = new BufferedWriter(new OutputStreamWriter(bytes, charset.newEncoder()));
  }

  /** Returns the writer. Leave it open. */
  public Writer writer() {
    return writer;
  }

  /** Declares the output complete. */
  public void commit() throws IOException {
    writer.flush();
    if (file != null) {
      file.commit();
    }
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
    if (device != null) {
      device.close();
    }
  }
}
