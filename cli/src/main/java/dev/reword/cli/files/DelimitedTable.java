package dev.reword.cli.files;

import static java.util.Objects.requireNonNull;

import dev.reword.cli.files.Lines.Line;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** CSV or TSV, as spreadsheets save them. */
final class DelimitedTable implements Table {
  private final Lines lines;
  private final Header header;
  private final List<Integer> places = new ArrayList<>();
  private final StringBuilder preamble;

  DelimitedTable(Lines lines, List<String> columns) throws IOException {
    this.lines = lines;
    header = Header.find(lines, columns);
    for (String column : columns) {
      List<Integer> found = Table.find(column, header.names());
      if (found.size() > 1) {
        throw lines.error(header.offset() + 1, "more than one column is named \"" + column + "\"");
      }
      places.add(found.get(0));
    }
    preamble = new StringBuilder(lines.byteOrderMark());
    for (int i = 0; i <= header.offset(); i++) {
      Line line = requireNonNull(lines.next());
      preamble.append(line.text()).append(line.ending());
    }
  }

  @Override
  public String preamble() {
    return preamble.toString();
  }

  @Override
  public @Nullable Row next() throws IOException {
    Line first = lines.next();
    if (first == null) {
      return null;
    }
    StringBuilder text = new StringBuilder(first.text());
    Line last = first;
    List<String> cells = Cells.split(text, header.separator());
    while (cells == null) {
      text.append(last.ending());
      last = lines.next();
      if (last == null || text.length() > Lines.MAX_LENGTH) {
        throw unclosed(first);
      }
      text.append(last.text());
      boolean mayClose = last.text().replace("\"\"", "").indexOf('"') >= 0;
      cells = mayClose ? Cells.split(text, header.separator()) : null;
    }
    if (cells.stream().anyMatch(cell -> cell.lines().count() > 1 && !Cells.isQuoted(cell))) {
      throw unclosed(first);
    }
    int width = header.names().size();
    if (cells.stream().skip(width).anyMatch(cell -> !cell.isBlank())) {
      throw lines.error(
          first.number(),
          "%d cells under a header of %d; put a text that holds the separator in quotes"
              .formatted(cells.size(), width));
    }
    return new DelimitedRow(new Line(first.number(), text.toString(), last.ending()), cells);
  }

  private RuntimeException unclosed(Line first) {
    return lines.error(first.number(), "a quote opens a cell and never closes it");
  }

  private final class DelimitedRow implements Row {
    private final Line line;
    private final List<String> cells;

    DelimitedRow(Line line, List<String> cells) {
      this.line = line;
      this.cells = cells;
    }

    @Override
    public Line line() {
      return line;
    }

    @Override
    public boolean isBlank() {
      return cells.stream().allMatch(cell -> Cells.value(cell).isBlank());
    }

    @Override
    public @Nullable String text(int column) {
      int place = places.get(column);
      return place < cells.size() ? Cells.value(cells.get(place)) : null;
    }

    @Override
    public String with(int column, String text) {
      List<String> variant = new ArrayList<>(cells);
      int place = places.get(column);
      variant.set(place, Cells.replace(cells.get(place), text, header.separator()));
      return String.join(String.valueOf(header.separator()), variant);
    }
  }
}
