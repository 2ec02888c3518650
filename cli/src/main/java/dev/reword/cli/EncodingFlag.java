package dev.reword.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import picocli.CommandLine.Option;

/** The flag of every command that reads a file of text. */
final class EncodingFlag {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The input's encoding, such as windows-1252 (default: UTF-8).")
  private Charset charset = UTF_8;

  Charset charset() {
    return charset;
  }
}
