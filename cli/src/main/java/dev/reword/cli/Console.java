package dev.reword.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reword.cli.files.Lines;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;

/**
 * A command's three streams.
 *
 * @param in standard input
 * @param out for results
 * @param log for progress and messages
 */
record Console(InputStream in, OutputStream out, PrintWriter log) {
  /** Opens a file, or standard input for "-". */
  Lines open(Path file, Charset charset) throws IOException {
    return file.toString().equals("-")
        ? new Lines(in, "standard input", charset)
        : Lines.open(file, charset);
  }

  /** Prints one line of results. */
  void print(String line) throws IOException {
    out.write((line + "\n").getBytes(UTF_8));
  }
}
