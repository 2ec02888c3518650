package dev.reword.trainer.inversion;

import static dev.reword.trainer.torch.TorchValue.array;
import static dev.reword.trainer.torch.TorchValue.scale;

import ai.djl.ndarray.NDArray;
import dev.reword.inversion.Anchors;
import dev.reword.text.WordTokenizer;
import dev.reword.trainer.nn.Inputs;
import dev.reword.trainer.nn.Linear;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.nn.Parameter.Start;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.nn.Value;
import dev.reword.trainer.pretrained.TextEncoder;
import dev.reword.trainer.torch.Losses;
import dev.reword.trainer.torch.Torch;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Guesses a text's length and anchors from its vector, for when nothing else is known. Words are
 * scored against the encoder's own embeddings, so that one which training never showed can be
 * found.
 */
final class Guesser {
  private static final float LENGTH_WEIGHT = 0.2f;
  private static final float ANCHOR_WEIGHT = 0.1f;
  private static final float SHARPNESS = 4;

  private final InversionDesign design;
  private final WordTokenizer words;
  private final TextEncoder encoder;
  private final Linear hidden;
  private final Linear length;
  private final Linear query;
  private final Linear directQuery;
  private final Parameter prior;

  Guesser(Parameters all, InversionDesign design, WordTokenizer words, TextEncoder encoder) {
    this.design = design;
    this.words = words;
    this.encoder = encoder;
    int width = design.width();
    hidden = new Linear(all.in("hidden"), width, design.hidden(), 0.05, 0);
    length = new Linear(all.in("length"), design.hidden(), design.canvas().maxTokens() + 1);
    query = new Linear(all.in("query"), design.hidden(), width, 0.002, 0);
    directQuery = new Linear(all.in("direct"), width, width, 0.002, 0);
    prior = all.add("prior", 3, Start.constant(-Math.log(words.size())), words.size());
  }

  /** Returns the likeliest {@code length}, and the likeliest {@code anchors} with their scores. */
  Map<String, Value> pass(Inputs in) {
    Guess guess = guess(in);
    return Map.of(
        "length", guess.lengths.top(1), "anchors", guess.best, "anchor_scores", guess.bestScores());
  }

  Guess guess(Inputs in) {
    Value c = InversionNetwork.scaled(in, design);
    Value features = hidden.apply(c).gelu();
    Value wanted = query.apply(features).plus(directQuery.apply(c)).times(SHARPNESS).plus(c);
    return new Guess(length.apply(features).logSoftmax(), wanted.linear(encoder.words(), prior));
  }

  /** The scores of each length [N, 1, 65] and each word [N, 1, V]. */
  final class Guess {
    private final Value lengths;
    private final Value scores;
    private final Value best;

    private Guess(Value lengths, Value scores) {
      this.lengths = lengths;
      this.scores = scores;
      best = scores.top(Anchors.GUESSES);
    }

    private Value bestScores() {
      return scores.take(best, 2);
    }

    /** Returns each text's anchors, as sampling would read them. */
    List<int[]> anchors() {
      long[] ids = array(best).toLongArray();
      float[] sureness = array(bestScores()).toFloatArray();
      return IntStream.range(0, ids.length / Anchors.GUESSES)
          .mapToObj(text -> Anchors.guessed(ids, sureness, text, words))
          .toList();
    }

    Map<String, NDArray> losses(Torch torch, List<int[]> texts) {
      float[] present = new float[texts.size() * words.size()];
      for (int i = 0; i < texts.size(); i++) {
        int row = i * words.size();
        Arrays.stream(Anchors.of(texts.get(i), words::duty))
            .filter(id -> !words.isPlaceholder(id))
            .forEach(id -> present[row + id] = 1);
      }
      NDArray members = array(torch.floats(present, texts.size(), 1, words.size()));
      Value counts = torch.integers(texts.stream().map(text -> new int[] {text.length}).toList());
      return Map.of(
          "length", scale(Losses.crossEntropy(array(lengths), array(counts)), LENGTH_WEIGHT),
          "anchors", scale(Losses.membership(array(scores), members), ANCHOR_WEIGHT));
    }
  }
}
