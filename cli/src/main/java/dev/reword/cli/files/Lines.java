package dev.reword.cli.files;

import dev.reword.RewordException;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads numbered lines with their endings, so that a file can be written back as it was. */
public final class Lines implements Closeable {
  /** The most characters in a line, or in a row of several lines. */
  static final int MAX_LENGTH = 10_000_000;

  /** Takes the place of bytes that do not decode. Alone, it is in no text. */
  private static final char UNDECODED = Character.MIN_LOW_SURROGATE;

  private static final int BYTE_ORDER_MARK = 0xFEFF;

  private final BufferedReader reader;
  private final String name;
  private final Charset charset;
  private final String byteOrderMark;
  private final List<Line> ahead = new ArrayList<>();
  private int count;

  /**
   * One line.
   *
   * @param number its place, from 1
   * @param text its characters
   * @param ending LF, CRLF or CR, or nothing at the end of the file
   */
  public record Line(int number, String text, String ending) {}

  /** Reads a stream, which errors call by the given name. */
  public Lines(InputStream in, String name, Charset charset) throws IOException {
    var decoder =
        charset
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE)
            .replaceWith(String.valueOf(UNDECODED));
    reader = new BufferedReader(new InputStreamReader(in, decoder));
    this.name = name;
    this.charset = charset;
    byteOrderMark = skip(BYTE_ORDER_MARK) ? Character.toString(BYTE_ORDER_MARK) : "";
  }

  /** Opens a file. */
  public static Lines open(Path file, Charset charset) throws IOException {
    if (Files.isDirectory(file) || !Files.isReadable(file)) {
      String why = Files.isDirectory(file) ? "it is a folder" : "no such file, or no permission";
      throw new RewordException("cannot read " + file + ": " + why);
    }
    return new Lines(Files.newInputStream(file), file.toString(), charset);
  }

  /** Returns the mark that opened the file, or nothing. */
  String byteOrderMark() {
    return byteOrderMark;
  }

  String name() {
    return name;
  }

  /** Returns the next line, or null after the last. */
  public @Nullable Line next() throws IOException {
    return ahead.isEmpty() ? read() : ahead.remove(0);
  }

  /** Returns the line so many after the next one without taking it, or null if there is none. */
  @Nullable Line peek(int after) throws IOException {
    while (ahead.size() <= after) {
      Line line = read();
      if (line == null) {
        return null;
      }
      ahead.add(line);
    }
    return ahead.get(after);
  }

  /** Tells whether more can be read without waiting. */
  public boolean ready() throws IOException {
    return !ahead.isEmpty() || reader.ready();
  }

  /** Returns an error that names the file and a line. */
  public RewordException error(int line, String cause) {
    return new RewordException("%s, line %d: %s".formatted(name, line, cause));
  }

  private @Nullable Line read() throws IOException {
    StringBuilder text = new StringBuilder();
    int number = count + 1;
    int next = reader.read();
    if (next < 0) {
      return null;
    }
    for (char previous = 0; next >= 0 && next != '\n' && next != '\r'; next = reader.read()) {
      if (next == 0 || (next == UNDECODED && !Character.isHighSurrogate(previous))) {
        String cause = next == 0 ? "a NUL character, as in UTF-16" : "not " + charset + " text";
        throw error(number, cause + ": name the file's encoding with --encoding");
      }
      if (text.length() == MAX_LENGTH) {
        throw error(number, "longer than the limit of " + MAX_LENGTH + " characters");
      }
      previous = (char) next;
      text.append(previous);
    }
    count = number;
    String ending = next < 0 ? "" : next == '\n' ? "\n" : skip('\n') ? "\r\n" : "\r";
    return new Line(number, text.toString(), ending);
  }

  private boolean skip(int character) throws IOException {
    reader.mark(1);
    if (reader.read() == character) {
      return true;
    }
    reader.reset();
    return false;
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
