package dev.reword.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;

/**
 * A command's three streams.
 *
 * @param in standard input
 * @param out for results
 * @param log for progress and messages
 */
record Console(InputStream in, OutputStream out, PrintWriter log) {
  /** Prints one line of results. */
  void print(String line) throws IOException {
    out.write((line + "\n").getBytes(UTF_8));
  }
}
