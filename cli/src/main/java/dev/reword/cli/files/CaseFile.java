package dev.reword.cli.files;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.reword.RewordException;
import dev.reword.benchmarks.metrics.Case;
import dev.reword.cli.files.Lines.Line;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads JSON lines with {@code src}, {@code trg} or {@code refs}, and {@code outputs}. */
public final class CaseFile {
  /** The most characters in a text. Comparing two takes time with the square of their length. */
  private static final int MAX_LENGTH = 100_000;

  private final Lines lines;
  private final Line line;
  private final JsonObject object;

  private CaseFile(Lines lines, Line line) {
    this.lines = lines;
    this.line = line;
    object = JsonTable.parse(lines, line);
  }

  /** Returns every case, and passes over blank lines. Outputs are read only if they are wanted. */
  public static List<Case> read(Lines lines, boolean withOutputs) throws IOException {
    List<Case> cases = new ArrayList<>();
    for (Line line = lines.next(); line != null; line = lines.next()) {
      if (!line.text().isBlank()) {
        cases.add(new CaseFile(lines, line).read(withOutputs));
      }
    }
    if (cases.isEmpty()) {
      throw new RewordException(lines.name() + " has no lines to score");
    }
    return cases;
  }

  /** Writes cases in the form that {@link #read} takes. */
  public static void write(List<Case> cases, Writer out) throws IOException {
    Gson gson = new Gson();
    for (Case one : cases) {
      JsonObject json = new JsonObject();
      json.addProperty("src", one.source());
      json.add("refs", gson.toJsonTree(one.references()));
      json.add("outputs", gson.toJsonTree(one.outputs()));
      out.write(json + "\n");
    }
  }

  private Case read(boolean withOutputs) {
    String source = text("src", required("src"));
    boolean several = find("refs") != null;
    if (!several && find("trg") == null) {
      throw lines.error(line.number(), "no field \"trg\" or \"refs\" among " + object.keySet());
    }
    List<String> references = several ? texts("refs") : List.of(text("trg", required("trg")));
    if (references.isEmpty()) {
      throw lines.error(line.number(), "\"refs\" is empty");
    }
    return new Case(source, references, withOutputs ? texts("outputs") : List.of());
  }

  private @Nullable JsonElement find(String field) {
    boolean absent = Table.find(field, List.copyOf(object.keySet())).isEmpty();
    return absent ? null : required(field);
  }

  private JsonElement required(String field) {
    return object.get(JsonTable.key(lines, line, object, field));
  }

  private List<String> texts(String field) {
    if (!(required(field) instanceof JsonArray items)) {
      throw lines.error(line.number(), "\"" + field + "\" is not a list");
    }
    return items.asList().stream().map(item -> text(field, item)).toList();
  }

  /** A text may also be an object with one, as {@code reword paraphrase} writes its outputs. */
  private String text(String field, JsonElement element) {
    JsonElement value = element instanceof JsonObject output ? output.get("text") : element;
    if (!(value instanceof JsonPrimitive text && text.isString())) {
      throw lines.error(line.number(), "\"" + field + "\" holds something other than text");
    }
    if (text.getAsString().length() > MAX_LENGTH) {
      throw lines.error(line.number(), "a text is over the limit of " + MAX_LENGTH + " characters");
    }
    return text.getAsString();
  }
}
