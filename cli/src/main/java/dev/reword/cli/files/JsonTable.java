package dev.reword.cli.files;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import dev.reword.cli.files.Lines.Line;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One JSON object a line. */
final class JsonTable implements Table {
  private static final Gson STRICT = new GsonBuilder().setStrictness(Strictness.STRICT).create();
  private static final Pattern NOT_ASCII = Pattern.compile("\\P{ASCII}");

  private final Lines lines;
  private final List<String> columns;

  JsonTable(Lines lines, List<String> columns) {
    this.lines = lines;
    this.columns = columns;
  }

  @Override
  public String preamble() {
    return lines.byteOrderMark();
  }

  @Override
  public @Nullable Row next() throws IOException {
    Line line = lines.next();
    if (line == null) {
      return null;
    }
    if (line.text().isBlank()) {
      return new JsonRow(line, new JsonObject(), List.of());
    }
    JsonObject object = parse(lines, line);
    return new JsonRow(
        line, object, columns.stream().map(c -> key(lines, line, object, c)).toList());
  }

  /** Returns the one key of an object that names a field. */
  static String key(Lines lines, Line line, JsonObject object, String field) {
    List<String> names = List.copyOf(object.keySet());
    List<Integer> places = Table.find(field, names);
    if (places.size() != 1) {
      String count = places.isEmpty() ? "no" : "more than one";
      throw lines.error(line.number(), "%s field \"%s\" among %s".formatted(count, field, names));
    }
    return names.get(places.get(0));
  }

  static JsonObject parse(Lines lines, Line line) {
    try {
      if (STRICT.fromJson(line.text(), JsonElement.class) instanceof JsonObject object) {
        return object;
      }
    } catch (JsonParseException e) {
      throw lines.error(line.number(), "not valid JSON; each line must hold one whole object");
    }
    throw lines.error(line.number(), "not a JSON object");
  }

  private record JsonRow(Line line, JsonObject object, List<String> keys) implements Row {
    @Override
    public boolean isBlank() {
      return keys.isEmpty();
    }

    @Override
    public @Nullable String text(int column) {
      return !isBlank()
              && object.get(keys.get(column)) instanceof JsonPrimitive value
              && value.isString()
          ? value.getAsString()
          : null;
    }

    /**
     * Characters that the line had escaped stay escaped: its encoding may have no bytes for them.
     */
    @Override
    public String with(int column, String text) {
      JsonObject variant = object.deepCopy();
      variant.addProperty(keys.get(column), text);
      return NOT_ASCII
          .matcher(variant.toString())
          .replaceAll(
              found ->
                  Matcher.quoteReplacement(
                      line.text().contains(found.group())
                          ? found.group()
                          : escaped(found.group())));
    }

    private static String escaped(String text) {
      StringBuilder escapes = new StringBuilder();
      text.chars().forEach(unit -> escapes.append("\\u%04x".formatted(unit)));
      return escapes.toString();
    }
  }
}
