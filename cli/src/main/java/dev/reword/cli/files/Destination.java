package dev.reword.cli.files;

import dev.reword.AtomicFile;
import dev.reword.RewordException;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where results go: standard output, or a file that appears whole or not at all. */
public final class Destination implements Closeable {
  private final @Nullable AtomicFile file;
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
    if (output == null || output.toString().equals("-")) {
      file = null;
    } else if (input != null
        && Files.exists(input)
        && Files.exists(output)
        && Files.isSameFile(input, output)) {
      throw new RewordException("the output would replace the input, " + input);
    } else {
      file = new AtomicFile(output);
    }
    OutputStream bytes = file == null ? standard : file.stream();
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
  }
}
