package dev.reword.cli.files;

import dev.reword.RewordException;
import dev.reword.cli.files.Table.Row;
import dev.reword.trainer.data.Pair;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads the {@code src} and {@code trg} columns of a table. */
public final class PairFile {
  private static final List<String> COLUMNS = List.of("src", "trg");

  private PairFile() {}

  /** Returns every pair. Blank rows are passed over, and a row with half a pair is an error. */
  public static List<Pair> read(Path file, Charset charset) throws IOException {
    List<Pair> pairs = new ArrayList<>();
    try (Lines lines = Lines.open(file, charset)) {
      Table table = Table.of(lines, COLUMNS);
      for (Row row = table.next(); row != null; row = table.next()) {
        if (!row.isBlank()) {
          pairs.add(new Pair(text(row, 0, lines), text(row, 1, lines)));
        }
      }
    }
    if (pairs.isEmpty()) {
      throw new RewordException(file + " has no pairs");
    }
    return pairs;
  }

  private static String text(Row row, int column, Lines lines) {
    String text = row.text(column);
    if (text == null || text.isBlank()) {
      throw lines.error(row.line().number(), "\"" + COLUMNS.get(column) + "\" holds no text");
    }
    return text.strip();
  }
}
