package dev.reword.benchmarks.studies;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.knowm.xchart.XYChart;

/**
 * Sums up an experiment's reports as {@code table.md}. Those named SERIES@SETTING also make {@code
 * trade-off.png}: perplexity and Self-BLEU against how much of the input is left.
 */
public final class Summary {
  private static final String ACROSS = "bleu_input";

  private Summary() {}

  /** Takes a folder of the JSON that {@code reword eval} prints, and the measures to show. */
  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[0]);
    Map<String, JsonObject> reports = new TreeMap<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(f -> f.toString().endsWith(".json")).toList()) {
        String name = folder.relativize(file).toString().replaceFirst("\\.json$", "");
        reports.put(name, JsonParser.parseString(Files.readString(file)).getAsJsonObject());
      }
    }
    List<String> measures = List.of(args).subList(1, args.length);
    reports
        .values()
        .removeIf(report -> measures.contains("perplexity") != report.has("perplexity"));
    Files.write(folder.resolve("table.md"), table(reports, measures));
    if (measures.contains("perplexity")) {
      XYChart perplexity = chart(reports, "perplexity", "Perplexity");
      perplexity.getStyler().setYAxisLogarithmic(true).setYAxisDecimalPattern("#");
      List<XYChart> charts = List.of(perplexity, chart(reports, "self_bleu", "Self-BLEU"));
      Files.write(folder.resolve("trade-off.png"), Pictures.png(charts));
    }
  }

  private static List<String> table(Map<String, JsonObject> reports, List<String> measures) {
    List<String> lines = new ArrayList<>();
    lines.add("| | " + String.join(" | ", measures) + " |");
    lines.add("| ---".repeat(measures.size() + 1) + " |");
    JsonObject any = reports.values().iterator().next();
    for (String fixed : List.of("copy", "references")) {
      lines.add(row(fixed, any.getAsJsonObject(fixed), measures));
    }
    reports.forEach((name, report) -> lines.add(row(name, report, measures)));
    return lines;
  }

  private static String row(String name, JsonObject report, List<String> measures) {
    return measures.stream()
        .map(
            m ->
                report.get(m) instanceof JsonPrimitive value
                    ? String.format(Locale.ROOT, "%.2f", value.getAsDouble())
                    : "")
        .collect(Collectors.joining(" | ", "| " + name + " | ", " |"));
  }

  private static XYChart chart(Map<String, JsonObject> reports, String measure, String label) {
    Map<String, List<JsonObject>> series = new TreeMap<>();
    reports.forEach(
        (name, report) -> {
          if (name.contains("@") && report.get(measure).isJsonPrimitive()) {
            series
                .computeIfAbsent(name.replaceFirst("@.*", ""), s -> new ArrayList<>())
                .add(report);
          }
        });
    XYChart chart = Pictures.lines("", "BLEU to the input", label);
    series.forEach(
        (name, points) -> {
          points.sort(Comparator.comparingDouble(point -> point.get(ACROSS).getAsDouble()));
          chart.addSeries(name, column(points, ACROSS), column(points, measure));
        });
    return chart;
  }

  private static List<Double> column(List<JsonObject> reports, String measure) {
    return reports.stream().map(report -> report.get(measure).getAsDouble()).toList();
  }
}
