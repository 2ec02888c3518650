package dev.reword.benchmarks.metrics;

import com.google.gson.JsonObject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A system's measures, beside those of handing back the input and of the first references. */
public final class Report {
  private static final String OUTPUTS = "outputs";

  private final int texts;
  private final Map<String, String> models;
  private final Map<String, Map<String, Tally>> rows = new LinkedHashMap<>();

  /**
   * Scores some cases.
   *
   * @param models the name of the pretrained model behind each measure that has one
   */
  public Report(List<Case> cases, List<Scorer> scorers, Map<String, String> models) {
    texts = cases.size();
    this.models = models;
    rows.put(OUTPUTS, score(cases, scorers));
    rows.put("copy", score(cases.stream().map(c -> c.with(List.of(c.source()))).toList(), scorers));
    Map<String, Tally> people =
        score(cases.stream().map(c -> c.with(c.references().subList(0, 1))).toList(), scorers);
    // Scored against themselves, the references would tell nothing.
    people.keySet().removeIf(name -> name.equals("sari") || people.containsKey(name + "_input"));
    rows.put("references", people);
  }

  /** Returns the measures of all the scorers. */
  public static Map<String, Tally> score(List<Case> cases, List<Scorer> scorers) {
    Map<String, Tally> all = new LinkedHashMap<>();
    scorers.forEach(scorer -> all.putAll(scorer.score(cases)));
    return all;
  }

  /** Returns the outputs' measures at the top level, and each other row as an object. */
  public JsonObject json() {
    JsonObject json = new JsonObject();
    json.addProperty("texts", texts);
    rows.forEach(
        (name, row) -> {
          JsonObject into = name.equals(OUTPUTS) ? json : new JsonObject();
          row.forEach((measure, tally) -> into.addProperty(measure, rounded(tally.value())));
          if (!name.equals(OUTPUTS)) {
            json.add(name, into);
          }
        });
    models.forEach((measure, model) -> json.addProperty(measure + "_model", model));
    return json;
  }

  private static @Nullable Double rounded(double value) {
    return Double.isNaN(value) ? null : Math.round(value * 1e4) / 1e4;
  }

  /** Returns a line for each measure, with a column for each row. */
  public String table() {
    StringBuilder table = new StringBuilder("%-18s".formatted(texts + " texts"));
    rows.keySet().forEach(name -> table.append("%12s".formatted(name)));
    for (String measure : rows.getOrDefault(OUTPUTS, Map.of()).keySet()) {
      table.append("\n%-18s".formatted(measure));
      for (Map<String, Tally> row : rows.values()) {
        Tally tally = row.get(measure);
        double value = tally == null ? Double.NaN : tally.value();
        String format = measure.startsWith("cosine") ? "%12.3f" : "%12.2f";
        table.append(
            Double.isNaN(value) ? " ".repeat(11) + "-" : String.format(Locale.ROOT, format, value));
      }
    }
    models.forEach((measure, model) -> table.append("\n" + measure + " by " + model));
    return table.toString();
  }
}
