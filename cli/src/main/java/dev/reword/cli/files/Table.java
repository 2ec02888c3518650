package dev.reword.cli.files;

import dev.reword.cli.files.Lines.Line;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of a CSV, TSV or JSONL file, read one at a time, with some named columns picked out. */
public interface Table {
  /** Starts reading. JSONL is told by the file's name, or by a first row that opens an object. */
  static Table of(Lines lines, List<String> columns) throws IOException {
    Line first = lines.peek(0);
    for (int i = 1; first != null && first.text().isBlank() && i < Header.SEARCHED_LINES; i++) {
      first = lines.peek(i);
    }
    boolean json =
        lines.name().toLowerCase(Locale.ROOT).matches(".*\\.(jsonl?|ndjson)")
            || (first != null && first.text().matches("\\s*\\{\\s*\".*"));
    return json ? new JsonTable(lines, columns) : new DelimitedTable(lines, columns);
  }

  /** Returns the places of a column among some names: as spelled, or else in any letter case. */
  static List<Integer> find(String column, List<String> names) {
    List<Integer> alike =
        IntStream.range(0, names.size())
            .filter(
                i -> names.get(i).replace('\u00A0', ' ').strip().equalsIgnoreCase(column.strip()))
            .boxed()
            .toList();
    List<Integer> exact = alike.stream().filter(i -> names.get(i).equals(column)).toList();
    return exact.isEmpty() ? alike : exact;
  }

  /** Returns all that comes before the first row, as it stands in the file. */
  String preamble();

  /** Returns the next row, or null after the last. */
  @Nullable Row next() throws IOException;

  /** One row. */
  interface Row {
    /** Returns the row as it stands in the file, with the number of its first line. */
    Line line();

    /** Tells whether the row has no values at all. */
    boolean isBlank();

    /** Returns the text of one of the picked columns, or null if the row has none there. */
    @Nullable String text(int column);

    /** Returns the row, without a line ending, with another text in one of the picked columns. */
    String with(int column, String text);
  }
}
