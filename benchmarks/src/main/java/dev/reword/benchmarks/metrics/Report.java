package dev.reword.benchmarks.metrics;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import dev.reword.RewordException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A system's measures, beside those of handing back the input and of the first references. */
public final class Report {
  private static final String OUTPUTS = "outputs";

  private final Map<String, String> models;
  private final List<Case> cases;
  private final List<Scorer> scorers;
  private final Map<String, Map<String, Tally>> rows = new LinkedHashMap<>();
  private final Map<String, Difference> differences = new LinkedHashMap<>();

  /**
   * Scores some cases.
   *
   * @param models the name of the pretrained model behind each measure that has one
   */
  public Report(List<Case> cases, List<Scorer> scorers, Map<String, String> models) {
    this.cases = cases;
    this.scorers = scorers;
    this.models = models;
    rows.put(OUTPUTS, score(cases, scorers));
    rows.put("copy", score(cases.stream().map(c -> c.with(List.of(c.source()))).toList(), scorers));
    Map<String, Tally> people =
        score(cases.stream().map(c -> c.with(c.references().subList(0, 1))).toList(), scorers);
    // Scored against themselves, the references would tell nothing.
    people.keySet().removeIf(name -> name.equals("sari") || people.containsKey(name + "_input"));
    rows.put("references", people);
  }

  /** Adds another system's outputs for the same texts, and how far these score above them. */
  public void compareWith(List<Case> others) {
    if (!others.stream()
        .map(c -> c.with(List.of()))
        .toList()
        .equals(cases.stream().map(c -> c.with(List.of())).toList())) {
      throw new RewordException(
          "to be compared, two files need the same sources and references, in order");
    }
    Map<String, Tally> theirs = score(others, scorers);
    rows.put("against", theirs);
    rows.getOrDefault(OUTPUTS, Map.of())
        .forEach(
            (measure, ours) -> {
              // Distinct is a measure of the whole corpus, which drawing texts twice would lower.
              Difference difference = Difference.of(ours, theirs.getOrDefault(measure, ours));
              if (!measure.startsWith("distinct") && !Double.isNaN(difference.high())) {
                differences.put(measure, difference);
              }
            });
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
    json.addProperty("texts", cases.size());
    rows.forEach(
        (name, row) -> {
          JsonObject into = name.equals(OUTPUTS) ? json : new JsonObject();
          row.forEach((measure, tally) -> into.addProperty(measure, rounded(tally.value())));
          if (!name.equals(OUTPUTS)) {
            json.add(name, into);
          }
        });
    if (!differences.isEmpty()) {
      json.add("difference", new Gson().toJsonTree(differences));
    }
    models.forEach((measure, model) -> json.addProperty(measure + "_model", model));
    return json;
  }

  private static @Nullable Double rounded(double value) {
    return Double.isNaN(value) ? null : Math.round(value * 1e4) / 1e4;
  }

  /** Returns a line for each measure, with a column for each row. */
  public String table() {
    StringBuilder table = new StringBuilder("%-18s".formatted(cases.size() + " texts"));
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
      Difference by = differences.get(measure);
      if (by != null) {
        table.append(
            String.format(
                Locale.ROOT, "   %+.3f (%+.3f to %+.3f)", by.value(), by.low(), by.high()));
      }
    }
    models.forEach((measure, model) -> table.append("\n" + measure + " by " + model));
    return table.toString();
  }
}
