package dev.reword.trainer.diffusion;

import static java.util.Objects.requireNonNull;

import dev.reword.RewordException;
import dev.reword.text.SubwordTokenizer;
import dev.reword.text.WordTokenizer;
import dev.reword.trainer.nn.Tensor;
import dev.reword.trainer.pretrained.Bert;
import dev.reword.trainer.pretrained.Vectors;
import java.util.Arrays;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Replaces the random starting weights of a compact network with better ones. */
final class WarmStart {
  private final Map<String, Tensor> weights;
  private final Architecture shape;
  private final WordTokenizer words;

  WarmStart(Map<String, Tensor> weights, Architecture shape, WordTokenizer words) {
    this.weights = weights;
    this.shape = shape;
    this.words = words;
  }

  /** Gives the word vectors one length, which the likelihood relies on, and ties their copies. */
  void tieWordVectors() {
    Tensor common = Vectors.normaliseRows(get("words")).select(range(words.commonWords()));
    put("common.words", common);
    put("common.keys", common);
  }

  /** Starts the encoder from a BERT's first layers, and the decoder from the next ones. */
  void copy(Bert bert, SubwordTokenizer pieces, RandomGenerator random) {
    Tensor vectors = wordVectors(bert, pieces, random);
    put("source.words", vectors);
    Tensor common = vectors.select(range(words.commonWords()));
    Tensor reduced = Vectors.principalComponents(vectors, common, shape.wordWidth(), random);
    // Pads and placeholders keep their random vectors, which lie far from every word's.
    for (int id = 1; id < words.size(); id++) {
      if (!words.isPlaceholder(id)) {
        setRow(get("words"), id, reduced.row(id));
      }
    }
    // Our sources have no [CLS], so they start at BERT's second position.
    int[] positions = IntStream.rangeClosed(1, shape.maxPositions()).toArray();
    put("source.positions", bert.positions().select(positions));
    bert.inputNorm().forEach((name, value) -> put("source.norm." + name, value));
    put("canvas.norm.weight", get("canvas.norm.weight").times(0.6f));
    int depth = shape.encoder().layers();
    for (int i = 0; i < depth; i++) {
      String prefix = "encoder." + i + ".";
      bert.layer(i, shape.encoder().hidden()).forEach((name, value) -> put(prefix + name, value));
    }
    for (int i = 0; i < shape.decoder().layers(); i++) {
      copyDecoderLayer("decoder." + i + ".", bert.layer(depth + i, shape.decoder().hidden()));
    }
  }

  /** Cross-attention starts as a faint copy of self-attention, and takes over its normalisation. */
  private void copyDecoderLayer(String prefix, Map<String, Tensor> layer) {
    layer.forEach(
        (name, value) -> {
          if (!name.startsWith("self.norm")) {
            put(prefix + name, value);
          }
          if (name.startsWith("self.")) {
            float strength = name.startsWith("self.output") ? 0.3f : 1;
            put(prefix + name.replace("self.", "cross."), value.times(strength));
          }
        });
  }

  /** A word is the mean of its pieces. A placeholder is an average rare word, plus noise. */
  private Tensor wordVectors(Bert bert, SubwordTokenizer pieces, RandomGenerator random) {
    Tensor table = bert.get("embeddings.word_embeddings.weight");
    float[] segment = bert.get("embeddings.token_type_embeddings.weight").row(0);
    float[] average = Vectors.mean(table);
    int[] separator = {pieces.pieces().getOrDefault("[SEP]", pieces.pad())};
    Tensor vectors = Tensor.zeros(words.size(), table.columns());
    for (int id = 0; id < words.size(); id++) {
      float[] vector = segment.clone();
      if (words.isPlaceholder(id)) {
        Vectors.add(vector, average, 1);
        for (int i = 0; i < vector.length; i++) {
          vector[i] += (float) (0.03 * random.nextGaussian());
        }
      } else {
        int[] ids = id == words.pad() ? separator : pieces.encode(words.spelling(id)).ids();
        Vectors.add(vector, Vectors.mean(table.select(ids)), Math.sqrt(ids.length));
      }
      setRow(vectors, id, vector);
    }
    return vectors;
  }

  private static void setRow(Tensor matrix, int row, float[] values) {
    System.arraycopy(values, 0, matrix.data(), row * values.length, values.length);
  }

  private static int[] range(int count) {
    return IntStream.range(0, count).toArray();
  }

  private Tensor get(String name) {
    return requireNonNull(weights.get(name), name);
  }

  private void put(String name, Tensor value) {
    if (!Arrays.equals(get(name).shape(), value.shape())) {
      throw new RewordException(
          "the pretrained model does not fit this network: %s is %s, not %s"
              .formatted(name, Arrays.toString(value.shape()), Arrays.toString(get(name).shape())));
    }
    weights.put(name, value);
  }
}
