package dev.reword.benchmarks.scorers;

import dev.reword.benchmarks.metrics.Case;
import dev.reword.benchmarks.metrics.Scorer;
import dev.reword.benchmarks.metrics.Tally;
import dev.reword.meaning.Embeddings;
import dev.reword.trainer.nn.Tensor;
import dev.reword.trainer.pretrained.Pretrained;
import dev.reword.trainer.pretrained.Vectors;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A measure that runs a pretrained model, which stays open until this is closed. */
public final class ModelScorer implements Scorer, AutoCloseable {
  /** The layers at which bert-score reads its models. */
  private static final Map<String, Integer> BEST_LAYERS =
      Map.of(
          "roberta-base",
          10,
          "roberta-large",
          17,
          "bert-base-uncased",
          9,
          "bert-large-uncased",
          18);

  /** How many cases' vectors are held at a time. */
  private static final int CHUNK = 1000;

  private final Reader reader;
  private final Scorer scorer;

  private ModelScorer(Reader reader, Scorer scorer) {
    this.reader = reader;
    this.scorer = scorer;
  }

  /** The cosine of mean-pooled states, as a sentence-transformers model gives it. */
  public static ModelScorer cosine(Pretrained model) throws IOException {
    Reader reader = Reader.encoder(model, null);
    return comparing(
        "cosine", reader, states -> Embeddings.unit(Vectors.mean(states)), Embeddings::dot);
  }

  /**
   * The F1 of BERTScore (Zhang et al., 2020), with no weights and no rescaling.
   *
   * @param layer the layer to read, or null for bert-score's own choice, or else the last
   */
  public static ModelScorer bertScore(Pretrained model, @Nullable Integer layer)
      throws IOException {
    Integer usual = BEST_LAYERS.get(model.label().replaceFirst(".*/", ""));
    Reader reader = Reader.encoder(model, layer == null ? usual : layer);
    return comparing(
        "bertscore",
        reader,
        states ->
            IntStream.range(0, states.rows())
                .mapToObj(i -> Embeddings.unit(states.row(i)))
                .toList(),
        ModelScorer::f1);
  }

  /** The mean of the texts' perplexities, each read after a beginning-of-text token. */
  public static ModelScorer perplexity(Pretrained model) throws IOException {
    Reader reader = Reader.predictor(model);
    return new ModelScorer(
        reader,
        cases -> {
          List<String> texts = cases.stream().map(Case::first).toList();
          Map<String, Double> each = reader.read(texts, ModelScorer::perplexity);
          return Map.of("perplexity", Tally.mean(texts.stream().map(each::get).toList()));
        });
  }

  private static double perplexity(int[] ids, Tensor logits) {
    double surprise = 0;
    for (int at = 1; at < ids.length; at++) {
      float[] row = logits.row(at - 1);
      double sum = 0;
      for (float logit : row) {
        sum += Math.exp(logit - row[ids[at]]);
      }
      surprise += Math.log(sum);
    }
    return Math.exp(surprise / (ids.length - 1));
  }

  private static double f1(List<float[]> one, List<float[]> other) {
    if (Math.min(one.size(), other.size()) <= 2) {
      return 0;
    }
    double precision = matched(one, other);
    double recall = matched(other, one);
    return 200 * precision * recall / (precision + recall);
  }

  /** The special tokens at either end can be matched, but need no match. */
  private static double matched(List<float[]> tokens, List<float[]> among) {
    return tokens.subList(1, tokens.size() - 1).stream()
        .mapToDouble(
            token -> among.stream().mapToDouble(o -> Embeddings.dot(token, o)).max().orElseThrow())
        .average()
        .orElseThrow();
  }

  /** Compares each first output with the input, and with the reference that suits it best. */
  private static <T> ModelScorer comparing(
      String name, Reader reader, Function<Tensor, T> summary, ToDoubleBiFunction<T, T> likeness) {
    return new ModelScorer(
        reader,
        cases -> {
          List<Double> toReference = new ArrayList<>();
          List<Double> toInput = new ArrayList<>();
          for (int from = 0; from < cases.size(); from += CHUNK) {
            List<Case> chunk = cases.subList(from, Math.min(from + CHUNK, cases.size()));
            Map<String, T> read = reader.read(texts(chunk), (ids, states) -> summary.apply(states));
            for (Case one : chunk) {
              double[] all =
                  compared(one)
                      .mapToDouble(t -> likeness.applyAsDouble(read.get(one.first()), read.get(t)))
                      .toArray();
              toInput.add(all[0]);
              toReference.add(Arrays.stream(all).skip(1).max().orElseThrow());
            }
          }
          Map<String, Tally> both = new LinkedHashMap<>();
          both.put(name, Tally.mean(toReference));
          both.put(name + "_input", Tally.mean(toInput));
          return both;
        });
  }

  private static List<String> texts(List<Case> cases) {
    return cases.stream()
        .flatMap(one -> Stream.concat(Stream.of(one.first()), compared(one)))
        .toList();
  }

  private static Stream<String> compared(Case one) {
    return Stream.concat(Stream.of(one.source()), one.references().stream());
  }

  @Override
  public Map<String, Tally> score(List<Case> cases) {
    return scorer.score(cases);
  }

  @Override
  public void close() {
    reader.close();
  }
}
