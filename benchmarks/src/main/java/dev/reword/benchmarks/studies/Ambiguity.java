package dev.reword.benchmarks.studies;

import static dev.reword.meaning.Embeddings.dot;
import static dev.reword.meaning.Embeddings.sum;
import static java.util.Objects.requireNonNull;

import dev.reword.RewordException;
import dev.reword.bundle.Manifest;
import dev.reword.diffusion.Schedule;
import dev.reword.text.Tokenizer;
import dev.reword.trainer.Model;
import dev.reword.trainer.nn.Tensor;
import dev.reword.trainer.pretrained.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.knowm.xchart.HeatMapChart;

/**
 * Ambig(t, t′): the mean over word pairs (k, l) of |cos(w_k, w_l) − cos(√ᾱ_t w_k, √ᾱ_t′ w_l + u_t′
 * − u_t)|. It is high where the time embeddings move words into each other's places.
 */
public final class Ambiguity {
  private static final int TIME_STEP = 100;
  private static final int EVERY = 10;

  private final List<Integer> times;
  private final double[][] scores;

  /** Scores a model on every tenth of the tokens that some texts use, or with none, of all. */
  public static Ambiguity of(Model model, List<String> texts) {
    if (!model.design().kind().equals(Manifest.DIFFUSION)) {
      throw new RewordException(
          "ambiguity is of a model that diffuses words, not " + model.design().kind());
    }
    Tensor words = requireNonNull(model.weights().get("words"));
    int[] used;
    try (Tokenizer tokenizer = model.vocabulary().open()) {
      used =
          texts.isEmpty()
              ? IntStream.range(0, words.rows()).toArray()
              : texts.stream()
                  .flatMapToInt(t -> Arrays.stream(tokenizer.encode(t).ids()))
                  .distinct()
                  .sorted()
                  .toArray();
    }
    int[] tenth =
        IntStream.iterate(0, i -> i < used.length, i -> i + EVERY).map(i -> used[i]).toArray();
    List<Integer> times =
        IntStream.rangeClosed(0, Schedule.END / TIME_STEP)
            .mapToObj(i -> Math.max(1, i * TIME_STEP))
            .toList();
    return new Ambiguity(words.select(tenth), requireNonNull(model.weights().get("times")), times);
  }

  /** Takes one word's row of inner products at a time, so memory grows with V and not with V². */
  Ambiguity(Tensor words, Tensor timeVectors, List<Integer> times) {
    this.times = times;
    float[][] w = IntStream.range(0, words.rows()).mapToObj(words::row).toArray(float[][]::new);
    double[] lengths = Arrays.stream(w).mapToDouble(Vectors::norm).toArray();
    List<Shift> shifts = new ArrayList<>();
    for (int t : times) {
      for (int other : times) {
        shifts.add(
            new Shift(
                w, Schedule.signal(other), sum(timeVectors.row(other), 1, timeVectors.row(t), -1)));
      }
    }
    List<double[]> byWord =
        IntStream.range(0, w.length)
            .parallel()
            .mapToObj(
                k -> {
                  double[] along =
                      Arrays.stream(w).mapToDouble(l -> dot(w[k], l) / lengths[k]).toArray();
                  double[] cosines =
                      IntStream.range(0, w.length)
                          .mapToDouble(l -> along[l] / lengths[l])
                          .toArray();
                  return shifts.stream()
                      .mapToDouble(s -> s.change(along, cosines, dot(w[k], s.offset) / lengths[k]))
                      .toArray();
                })
            .toList();
    scores = new double[times.size()][times.size()];
    for (double[] changes : byWord) {
      for (int cell = 0; cell < changes.length; cell++) {
        scores[cell / times.size()][cell % times.size()] += changes[cell] / w.length / w.length;
      }
    }
  }

  /** The words as they lie at t′, seen from t. A cosine ignores the factor √ᾱ_t. */
  private static final class Shift {
    private final double signal;
    private final float[] offset;
    private final double[] inverseLengths;

    Shift(float[][] words, double signal, float[] offset) {
      this.signal = signal;
      this.offset = offset;
      inverseLengths =
          Arrays.stream(words)
              .mapToDouble(w -> 1 / Vectors.norm(sum(w, signal, offset, 1)))
              .toArray();
    }

    /** Sums the changes of one word's cosines, given each word's and the offset's part along it. */
    double change(double[] along, double[] cosines, double offsetAlong) {
      double total = 0;
      for (int l = 0; l < along.length; l++) {
        total += Math.abs(cosines[l] - (signal * along[l] + offsetAlong) * inverseLengths[l]);
      }
      return total;
    }
  }

  /** Returns the score for the times at two places of the grid. */
  double score(int row, int column) {
    return scores[row][column];
  }

  /** Returns a header, and a row for each pair of times. */
  public List<List<String>> rows() {
    List<List<String>> rows = new ArrayList<>(List.of(List.of("t", "t_prime", "ambiguity")));
    for (int i = 0; i < times.size(); i++) {
      for (int j = 0; j < times.size(); j++) {
        rows.add(
            List.of(
                "" + times.get(i),
                "" + times.get(j),
                String.format(Locale.ROOT, "%.5f", scores[i][j])));
      }
    }
    return rows;
  }

  /** Draws the heat map, as a PNG. */
  public byte[] picture() {
    List<Number[]> cells = new ArrayList<>();
    for (int i = 0; i < times.size(); i++) {
      for (int j = 0; j < times.size(); j++) {
        cells.add(new Number[] {i, j, Math.round(scores[i][j] * 1e4) / 1e4});
      }
    }
    HeatMapChart chart = Pictures.heat("Ambig(t, t')", "t", "t'");
    chart.addSeries("ambiguity", times, times, cells);
    return Pictures.png(List.of(chart));
  }
}
