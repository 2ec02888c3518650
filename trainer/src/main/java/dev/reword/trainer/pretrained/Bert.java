package dev.reword.trainer.pretrained;

import ai.djl.engine.Engine;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import dev.reword.RewordException;
import dev.reword.system.DjlOffline;
import dev.reword.trainer.nn.Tensor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** The weights of a pretrained BERT, handed out under the names that our layers use. */
public final class Bert {
  /** The file of a pretrained model that holds its weights. */
  public static final String FILE = "model.safetensors";

  private static final Map<String, String> LAYER_NAMES =
      Map.of(
          "self.query", "attention.self.query",
          "self.key", "attention.self.key",
          "self.value", "attention.self.value",
          "self.output", "attention.output.dense",
          "self.norm", "attention.output.LayerNorm",
          "feed.up", "intermediate.dense",
          "feed.down", "output.dense",
          "feed.norm", "output.LayerNorm");

  static {
    DjlOffline.ensure();
  }

  private final Path file;
  private final Map<String, Tensor> weights = new HashMap<>();

  /** Reads a safetensors file. */
  public Bert(Path file) throws IOException {
    this.file = file;
    try (NDManager manager = Engine.getEngine("PyTorch").newBaseManager()) {
      for (NDArray array : NDList.decode(manager, Files.readAllBytes(file))) {
        float[] data = array.toType(DataType.FLOAT32, false).toFloatArray();
        weights.put(
            array
                .getName()
                .replaceFirst("^(bert|roberta|transformer)\\.", "")
                .replace("Norm.gamma", "Norm.weight")
                .replace("Norm.beta", "Norm.bias"),
            new Tensor(data, array.getShape().getShape()));
      }
    }
  }

  /** Returns the word embeddings, with that of the first segment added, as every text has it. */
  public Tensor words() {
    Tensor words = get("embeddings.word_embeddings.weight").times(1);
    float[] segment = get("embeddings.token_type_embeddings.weight").row(0);
    for (int i = 0; i < words.data().length; i++) {
      words.data()[i] += segment[i % segment.length];
    }
    return words;
  }

  /** Returns the position embeddings. */
  public Tensor positions() {
    return get("embeddings.position_embeddings.weight");
  }

  /** Returns the weights of the normalisation after the embeddings, named as in a {@code Norm}. */
  public Map<String, Tensor> inputNorm() {
    return Map.of(
        "weight", get("embeddings.LayerNorm.weight"), "bias", get("embeddings.LayerNorm.bias"));
  }

  /** Returns a tensor by its Hugging Face name. */
  public Tensor get(String name) {
    Tensor tensor = weights.get(name);
    if (tensor == null) {
      throw new RewordException(file + " is not a BERT that fits this network: it has no " + name);
    }
    return tensor;
  }

  /**
   * Returns a layer's weights, named as in an {@code EncoderLayer}.
   *
   * @param hidden how many feed-forward units to keep: those with the largest weights
   */
  public Map<String, Tensor> layer(int index, int hidden) {
    Map<String, Tensor> layer = new HashMap<>();
    String prefix = "encoder.layer." + index + ".";
    LAYER_NAMES.forEach(
        (ours, theirs) -> {
          layer.put(ours + ".weight", get(prefix + theirs + ".weight"));
          layer.put(ours + ".bias", get(prefix + theirs + ".bias"));
        });
    Tensor up = get(prefix + "intermediate.dense.weight");
    Tensor down = get(prefix + "output.dense.weight").transposed();
    double[] strength = new double[up.rows()];
    Arrays.setAll(strength, unit -> Vectors.norm(up.row(unit)) * Vectors.norm(down.row(unit)));
    int[] kept =
        IntStream.range(0, up.rows())
            .boxed()
            .sorted(Comparator.comparingDouble(unit -> -strength[unit]))
            .limit(hidden)
            .mapToInt(Integer::intValue)
            .sorted()
            .toArray();
    layer.put("feed.up.weight", up.select(kept));
    layer.put("feed.up.bias", get(prefix + "intermediate.dense.bias").select(kept));
    layer.put("feed.down.weight", down.select(kept).transposed());
    return layer;
  }
}
