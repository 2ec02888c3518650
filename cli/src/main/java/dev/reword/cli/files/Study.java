package dev.reword.cli.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reword.system.AtomicFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a table as NAME.csv, and its picture as NAME.png. */
public final class Study implements AutoCloseable {
  private final Path name;
  private final Destination table;

  /** Opens the table's file at once, so that a bad name is refused before any work is done. */
  public Study(Path given, @Nullable Path input) throws IOException {
    name = Path.of(given.toString().replaceFirst("(?i)\\.(csv|png)$", ""));
    table = new Destination(Path.of(name + ".csv"), input, OutputStream.nullOutputStream(), UTF_8);
  }

  /** Writes the table, and the picture if there is one. Returns what to tell the user. */
  public String write(List<List<String>> rows, byte @Nullable [] picture) throws IOException {
    for (List<String> row : rows) {
      table
          .writer()
          .write(row.stream().map(Study::cell).collect(Collectors.joining(",", "", "\n")));
    }
    if (picture != null) {
      try (AtomicFile file = new AtomicFile(Path.of(name + ".png"))) {
        file.stream().write(picture);
        file.commit();
      }
    }
    table.commit();
    return "wrote " + name + ".csv" + (picture == null ? "" : " and " + name + ".png");
  }

  /** An apostrophe keeps a spreadsheet from running a text that opens like a formula. */
  private static String cell(String text) {
    return Cells.replace("", Formulas.isSafe(text, "") ? text : "'" + text, ',');
  }

  @Override
  public void close() throws IOException {
    table.close();
  }
}
