package dev.reword.trainer.edits;

import static dev.reword.meaning.Embeddings.dot;
import static java.util.Objects.requireNonNull;

import dev.reword.edits.Edit;
import dev.reword.edits.EditTokenizer;
import dev.reword.text.WordTokenizer;
import dev.reword.trainer.Model;
import dev.reword.trainer.Model.Vocabulary;
import dev.reword.trainer.data.Pair;
import dev.reword.trainer.data.WordList;
import dev.reword.trainer.nn.Tensor;
import dev.reword.trainer.pretrained.Vectors;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Gives a model the words and edits of the pairs that it is about to learn. It keeps all it has.
 */
final class Growth {
  private Growth() {}

  static Model grow(Model model, List<Pair> pairs) {
    var old = new EditTokenizer(model.vocabulary().content());
    EditDesign design = (EditDesign) model.design();
    byte[] file = file(old, pairs, design);
    var grown = new EditTokenizer(file);

    Map<String, Tensor> weights = new LinkedHashMap<>(model.weights());
    Tensor words = requireNonNull(weights.get(EditNetwork.WORDS));
    // A new word starts as a placeholder, which stands for any rare word.
    int placeholders = old.words().commonWords();
    words =
        words.select(
            IntStream.range(0, grown.size())
                .map(id -> id < old.size() ? id : placeholders + id % WordTokenizer.PLACEHOLDERS)
                .toArray());
    weights.put(EditNetwork.WORDS, words);
    Tensor prior = Tensor.zeros(grown.table().size());
    IntStream.range(0, prior.rows()).forEach(id -> prior.data()[id] = grown.table().logOdds(id));
    int width = design.editWidth();
    Map.of(EditNetwork.PRIOR, prior, EditNetwork.VECTORS, vectors(grown, words, width))
        .forEach(
            (name, fresh) -> {
              float[] learned = requireNonNull(weights.put(name, fresh)).data();
              System.arraycopy(learned, 0, fresh.data(), 0, learned.length);
            });
    return new Model(model.design(), new Vocabulary(EditTokenizer.FILE, file), weights);
  }

  /** Returns a tokenizer's file, with the words and edits of some pairs added. */
  static byte[] file(EditTokenizer old, List<Pair> pairs, EditDesign design) {
    // Both ways, since an edit names the words that it removes too.
    var seen = new WordTokenizer(WordList.build(Pair.bothWays(pairs), List.of()));
    List<String> newWords =
        IntStream.range(1, seen.unknown())
            .mapToObj(seen::spelling)
            .filter(word -> old.words().id(word) == old.words().unknown())
            .toList();
    var worded = new EditTokenizer(old.extended(newWords, List.of()));
    return worded.extended(List.of(), TableLearner.learn(worded, pairs, design));
  }

  /** An edit starts as a projection of what it writes and removes, so like edits start alike. */
  private static Tensor vectors(EditTokenizer tokenizer, Tensor words, int width) {
    SplittableRandom random = new SplittableRandom(0);
    float[][] projection = new float[width][words.columns()];
    for (float[] row : projection) {
      IntStream.range(0, row.length).forEach(i -> row[i] = (float) random.nextGaussian());
    }
    float[] average = Vectors.mean(words);
    Tensor vectors = Tensor.zeros(tokenizer.table().size(), width);
    for (int id = 0; id < vectors.rows(); id++) {
      Edit edit = tokenizer.table().edit(id);
      float[] meaning = new float[words.columns()];
      add(meaning, edit.written(), 1, words, average);
      add(meaning, edit.removed(), -0.4, words, average);
      double noise = 0.3 * Vectors.norm(meaning) + 1e-3;
      for (int i = 0; i < width; i++) {
        vectors.data()[id * width + i] =
            (float) (dot(projection[i], meaning) + noise * random.nextGaussian());
      }
    }
    return Vectors.normaliseRows(vectors);
  }

  private static void add(
      float[] sum, List<Integer> ids, double weight, Tensor words, float[] mean) {
    for (int id : ids) {
      if (id >= 0) {
        Vectors.add(sum, words.row(id), weight / ids.size());
        Vectors.add(sum, mean, -weight / ids.size());
      }
    }
  }
}
