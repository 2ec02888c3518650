package dev.reword.cli;

import dev.reword.RewordException;
import dev.reword.benchmarks.metrics.Scorer;
import dev.reword.benchmarks.metrics.WordMeasures;
import dev.reword.benchmarks.scorers.ModelScorer;
import dev.reword.trainer.pretrained.Pretrained;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that choose the measures of a report. */
final class ScorerFlags implements AutoCloseable {
  private static final String MODEL = "DIR|HF-NAME";

  @Option(names = "--lowercase", description = "Let BLEU and Distinct ignore letter case.")
  private boolean lowercase;

  @Option(
      names = "--cosine",
      paramLabel = MODEL,
      description = "Add this sentence encoder's cosine.")
  private @Nullable String cosine;

  @Option(names = "--bertscore", paramLabel = MODEL, description = "Add BERTScore by this model.")
  private @Nullable String bertScore;

  @Option(
      names = "--bertscore-layer",
      paramLabel = "N",
      description = "Default: bert-score's choice for the model, or else the last.")
  private @Nullable Integer layer;

  @Option(names = "--perplexity", paramLabel = MODEL, description = "Add perplexity by this model.")
  private @Nullable String perplexity;

  private final List<ModelScorer> opened = new ArrayList<>();
  private final Map<String, String> models = new LinkedHashMap<>();

  /** Returns the scorers, whose models stay open until these flags are closed. */
  List<Scorer> open() throws IOException {
    if (layer != null && bertScore == null) {
      throw new RewordException("--bertscore-layer needs --bertscore");
    }
    if (cosine != null) {
      opened.add(ModelScorer.cosine(named("cosine", cosine)));
    }
    if (bertScore != null) {
      opened.add(ModelScorer.bertScore(named("bertscore", bertScore), layer));
    }
    if (perplexity != null) {
      opened.add(ModelScorer.perplexity(named("perplexity", perplexity)));
    }
    List<Scorer> scorers = new ArrayList<>(List.of(new WordMeasures(lowercase)));
    scorers.addAll(opened);
    return scorers;
  }

  private Pretrained named(String measure, String name) {
    Pretrained model = new Pretrained(name);
    models.put(measure, model.label());
    return model;
  }

  /** Returns the name of the model behind each measure that was opened. */
  Map<String, String> models() {
    return models;
  }

  @Override
  public void close() {
    opened.forEach(ModelScorer::close);
  }
}
