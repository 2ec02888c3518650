package dev.reword.cli;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.reword.Output;
import dev.reword.Result;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;

/** Prints results as they come. */
final class ResultWriter {
  /** The forms of output. */
  enum Format {
    TEXT,
    JSONL
  }

  private final Writer out;
  private final Format format;
  private final int count;
  private final PrintWriter log;
  private long written;

  ResultWriter(Writer out, Format format, int count, PrintWriter log) {
    this.out = out;
    this.format = format;
    this.count = count;
    this.log = log;
  }

  void write(List<Result> results) throws IOException {
    for (Result result : results) {
      written++;
      out.write(format == Format.JSONL ? json(result) + "\n" : text(result));
    }
    out.flush();
  }

  /** One output a line, and a blank line between texts. With one output each, a line per text. */
  private String text(Result result) {
    result.note().ifPresent(note -> log.println("text " + written + ": " + note));
    for (Output output : result.outputs()) {
      if (!output.neighbours().isEmpty()) {
        log.println("text " + written + ": " + output.text() + " came from " + output.neighbours());
      }
    }
    String lines = String.join("\n", result.texts());
    if (count == 1) {
      return lines + "\n";
    }
    return (written > 1 ? "\n" : "") + lines + (result.outputs().isEmpty() ? "" : "\n");
  }

  private static JsonObject json(Result result) {
    JsonArray outputs = new JsonArray();
    for (Output output : result.outputs()) {
      JsonObject item = new JsonObject();
      item.addProperty("text", output.text());
      output.similarity().ifPresent(s -> item.addProperty("similarity", Math.round(s * 1e4) / 1e4));
      if (!output.neighbours().isEmpty()) {
        item.add("neighbours", new Gson().toJsonTree(output.neighbours()));
      }
      outputs.add(item);
    }
    JsonObject json = new JsonObject();
    json.addProperty("input", result.input());
    json.add("outputs", outputs);
    result.note().ifPresent(note -> json.addProperty("note", note));
    return json;
  }
}
