package dev.reword.trainer.pretrained;

import static java.util.Objects.requireNonNull;

import dev.reword.RewordException;
import dev.reword.text.SubwordTokenizer;
import dev.reword.text.WordTokenizer;
import dev.reword.trainer.nn.Stack;
import dev.reword.trainer.nn.Tensor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A network's starting weights, into which parts of a pretrained BERT can be copied. */
public final class WarmStart {
  private final Map<String, Tensor> weights;
  private final @Nullable Pretrained pretrained;
  private final RandomGenerator random;
  private @Nullable Bert bert;

  /** The BERT is read only if something is copied from it. */
  public WarmStart(
      Map<String, Tensor> weights, @Nullable Pretrained pretrained, RandomGenerator random) {
    this.weights = weights;
    this.pretrained = pretrained;
    this.random = random;
  }

  /** Tells whether there is a BERT to copy from. */
  public boolean hasBert() {
    return pretrained != null;
  }

  /** Returns the BERT. */
  public Bert bert() {
    try {
      if (bert == null) {
        bert = new Bert(requireNonNull(pretrained).file(Bert.FILE));
      }
      return bert;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Copies the position embeddings from the given one on, and the normalisation after them. */
  public void copyInput(String prefix, int firstPosition) {
    int[] rows =
        IntStream.range(0, get(prefix + "positions").rows()).map(i -> i + firstPosition).toArray();
    put(prefix + "positions", bert().positions().select(rows));
    bert().inputNorm().forEach((name, value) -> put(prefix + "norm." + name, value));
  }

  /** Fills a stack of encoder layers from the BERT's first ones. */
  public void copyEncoder(String prefix, Stack stack) {
    for (int i = 0; i < stack.layers(); i++) {
      String layer = prefix + i + ".";
      bert().layer(i, stack.hidden()).forEach((name, value) -> put(layer + name, value));
    }
  }

  /** Cross-attention starts as a faint copy of self-attention, and takes over its normalisation. */
  public void copyDecoder(String prefix, Stack stack, int firstLayer) {
    for (int i = 0; i < stack.layers(); i++) {
      String layer = prefix + i + ".";
      for (var weight : bert().layer(firstLayer + i, stack.hidden()).entrySet()) {
        String name = weight.getKey();
        if (!name.startsWith("self.norm")) {
          put(layer + name, weight.getValue());
        }
        if (name.startsWith("self.")) {
          float strength = name.startsWith("self.output") ? 0.3f : 1;
          put(layer + name.replace("self.", "cross."), weight.getValue().times(strength));
        }
      }
    }
  }

  /** A word is the mean of its pieces. A placeholder is an average rare word, plus noise. */
  public void copyWords(String name, WordTokenizer words) {
    Tensor table = bert().get("embeddings.word_embeddings.weight");
    float[] segment = bert().get("embeddings.token_type_embeddings.weight").row(0);
    float[] average = Vectors.mean(table);
    Tensor vectors = Tensor.zeros(words.size(), table.columns());
    try (var pieces =
        new SubwordTokenizer(
            Files.readAllBytes(requireNonNull(pretrained).file(SubwordTokenizer.FILE)))) {
      int[] separator = {pieces.pieces().getOrDefault("[SEP]", pieces.pad())};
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
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    put(name, vectors);
  }

  /**
   * Fills a narrow table of words with the principal components of a wide one. Pads and
   * placeholders keep their random vectors, which lie far from every word's.
   */
  public void reduceWords(String wide, String narrow, WordTokenizer words) {
    Tensor table = get(narrow);
    Tensor rows = get(wide).head(table.rows());
    Tensor reduced =
        Vectors.principalComponents(rows, rows.head(words.commonWords()), table.columns(), random);
    for (int id = 1; id < table.rows(); id++) {
      if (!words.isPlaceholder(id)) {
        setRow(table, id, reduced.row(id));
      }
    }
  }

  private static void setRow(Tensor matrix, int row, float[] values) {
    System.arraycopy(values, 0, matrix.data(), row * values.length, values.length);
  }

  /** Returns a starting weight. */
  public Tensor get(String name) {
    return requireNonNull(weights.get(name), name);
  }

  /** Replaces a starting weight with one of the same shape. */
  public void put(String name, Tensor value) {
    if (!Arrays.equals(get(name).shape(), value.shape())) {
      throw new RewordException(
          "the pretrained model does not fit this network: %s is %s, not %s"
              .formatted(name, Arrays.toString(value.shape()), Arrays.toString(get(name).shape())));
    }
    weights.put(name, value);
  }
}
