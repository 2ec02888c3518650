package dev.reword.cli.files;

import dev.reword.RewordException;
import dev.reword.cli.files.Lines.Line;
import dev.reword.cli.files.Table.Row;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads sentences: a plain file's lines, or one column of a table. Blank ones are passed over. */
public final class SentenceFile {
  private SentenceFile() {}

  /** Tells whether a file's name is not that of a table. */
  public static boolean isPlain(Path file) {
    return !file.toString().toLowerCase(Locale.ROOT).matches(".*\\.(csv|tsv|jsonl?|ndjson)");
  }

  /** Returns a plain file's lines. */
  public static List<String> read(Path file, Charset charset) throws IOException {
    List<String> texts = new ArrayList<>();
    try (Lines lines = Lines.open(file, charset)) {
      for (Line line = lines.next(); line != null; line = lines.next()) {
        texts.add(line.text());
      }
    }
    return sentences(texts, file);
  }

  /** Returns a table's column. */
  public static List<String> read(Path file, Charset charset, String column) throws IOException {
    List<String> texts = new ArrayList<>();
    try (Lines lines = Lines.open(file, charset)) {
      Table table = Table.of(lines, List.of(column));
      for (Row row = table.next(); row != null; row = table.next()) {
        String text = row.text(0);
        texts.add(text == null ? "" : text);
      }
    }
    return sentences(texts, file);
  }

  private static List<String> sentences(List<String> texts, Path file) {
    List<String> sentences = texts.stream().filter(t -> !t.isBlank()).map(String::strip).toList();
    if (sentences.isEmpty()) {
      throw new RewordException(file + " has no sentences");
    }
    return sentences;
  }
}
