package dev.reword.cli.files;

import dev.reword.RewordException;
import dev.reword.cli.files.Lines.Line;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The row of a delimited file that names the wanted columns. Finding it settles the separator too.
 *
 * @param offset how many lines stand above it
 * @param separator what stands between cells
 * @param names every column's name
 */
record Header(int offset, char separator, List<String> names) {
  static final int SEARCHED_LINES = 50;
  static final String SEPARATORS = "\t,;|";

  /** The separator of a file with one column. No line holds this character. */
  static final char NO_SEPARATOR = 0;

  /** Finds the first row that has all the columns, without taking any line. */
  static Header find(Lines lines, List<String> columns) throws IOException {
    Header lone = null;
    String firstRow = null;
    for (int offset = 0; offset < SEARCHED_LINES; offset++) {
      Line line = lines.peek(offset);
      if (line == null) {
        break;
      }
      if (line.text().chars().allMatch(c -> c == ' ' || SEPARATORS.indexOf(c) >= 0)) {
        continue;
      }
      firstRow = firstRow == null ? line.text() : firstRow;
      Header header = parse(line.text(), offset, columns);
      if (header != null && header.names.stream().filter(name -> !name.isBlank()).count() > 1) {
        return header;
      }
      // A name alone in its row is the header, unless it is a title and the next row is.
      if (lone != null) {
        break;
      }
      lone = header;
    }
    if (lone != null) {
      return lone;
    }
    throw new RewordException(
        firstRow == null
            ? lines.name() + " is empty"
            : "%s has no header with the column \"%s\"; its first row is: %.200s"
                .formatted(lines.name(), String.join("\" and \"", columns), firstRow));
  }

  private static @Nullable Header parse(String row, int offset, List<String> columns) {
    for (char separator : (NO_SEPARATOR + SEPARATORS).toCharArray()) {
      List<String> cells = Cells.split(row, separator);
      List<String> names = cells == null ? List.of() : cells.stream().map(Cells::value).toList();
      boolean tabsAtEdge = separator == NO_SEPARATOR && row.indexOf('\t') >= 0;
      if (!tabsAtEdge
          && columns.stream().noneMatch(column -> Table.find(column, names).isEmpty())) {
        return new Header(offset, separator, names);
      }
    }
    return null;
  }
}
