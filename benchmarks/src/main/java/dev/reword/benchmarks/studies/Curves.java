package dev.reword.benchmarks.studies;

import dev.reword.Step;
import dev.reword.benchmarks.metrics.Case;
import dev.reword.benchmarks.metrics.Report;
import dev.reword.benchmarks.metrics.Scorer;
import dev.reword.benchmarks.metrics.Tally;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.knowm.xchart.XYChart;

/** How a model's predictions score at each step. Where the last is not the best, they collapse. */
public final class Curves {
  /** The most steps that are scored. They lie evenly among those taken, first and last included. */
  private static final int MAX_POINTS = 50;

  private static final List<String> MEASURES = List.of("bleu", "bertscore", "self_bleu");

  private final List<Integer> times = new ArrayList<>();
  private final Map<String, List<Double>> values = new LinkedHashMap<>();

  /** Scores the steps of a trace of some cases' sources. */
  public Curves(List<Case> cases, List<Step> steps, List<Scorer> scorers) {
    int points = Math.min(MAX_POINTS, steps.size());
    for (int point = 0; point < points; point++) {
      Step step = steps.get(point * (steps.size() - 1) / Math.max(1, points - 1));
      List<Case> predicted =
          IntStream.range(0, cases.size())
              .mapToObj(i -> cases.get(i).with(step.samples().get(i)))
              .toList();
      Map<String, Tally> scores = Report.score(predicted, scorers);
      times.add(step.time());
      for (String measure : MEASURES) {
        Tally tally = scores.get(measure);
        if (tally != null && !Double.isNaN(tally.value())) {
          values.computeIfAbsent(measure, name -> new ArrayList<>()).add(tally.value());
        }
      }
    }
    values.values().removeIf(curve -> curve.size() < points);
  }

  /** Returns a header, and a row for each step. */
  public List<List<String>> rows() {
    List<String> header = new ArrayList<>(List.of("time"));
    header.addAll(values.keySet());
    List<List<String>> rows = new ArrayList<>(List.of(header));
    for (int point = 0; point < times.size(); point++) {
      List<String> row = new ArrayList<>(List.of(times.get(point).toString()));
      for (List<Double> curve : values.values()) {
        row.add(String.format(Locale.ROOT, "%.2f", curve.get(point)));
      }
      rows.add(row);
    }
    return rows;
  }

  /** Tells, for each measure of quality, how far the last step falls short of the best. */
  public List<String> gaps() {
    List<String> gaps = new ArrayList<>();
    values.forEach(
        (measure, curve) -> {
          double best = Collections.max(curve);
          double last = curve.get(curve.size() - 1);
          if (!measure.equals("self_bleu")) {
            gaps.add(
                String.format(
                    Locale.ROOT,
                    "%s: best %.2f at time %d, last %.2f, gap %.2f",
                    measure,
                    best,
                    times.get(curve.indexOf(best)),
                    last,
                    last - best));
          }
        });
    return gaps;
  }

  /** Draws each curve on a scale of its own, as a PNG. */
  public byte[] picture() {
    List<XYChart> charts = new ArrayList<>();
    values.forEach(
        (measure, curve) -> {
          XYChart chart = Pictures.lines("", "time t (sampling runs from right to left)", measure);
          chart.addSeries(measure, times, curve);
          chart.getStyler().setLegendVisible(false);
          charts.add(chart);
        });
    return Pictures.png(charts);
  }
}
