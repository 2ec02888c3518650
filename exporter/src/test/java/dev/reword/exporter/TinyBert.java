package dev.reword.exporter;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import com.google.gson.Gson;
import dev.reword.trainer.pretrained.Pretrained;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Writes a two-layer BERT of width 16 with random weights, as Hugging Face stores one. */
public final class TinyBert {
  private static final List<String> PIECES =
      List.of(
          "[PAD]", "[UNK]", "[CLS]", "[SEP]", "how", "do", "can", "i", "cook", "rice", "##s", "?");

  private TinyBert() {}

  /** Writes the files, and returns the model that they make. */
  public static Pretrained write(Path folder) throws IOException {
    Files.createDirectories(folder);
    Files.write(folder.resolve("vocab.txt"), PIECES);
    Map<String, Integer> ids = new LinkedHashMap<>();
    PIECES.forEach(piece -> ids.put(piece, ids.size()));
    Files.writeString(
        folder.resolve("tokenizer.json"),
        """
        {"added_tokens": [{"id": 0, "content": "[PAD]", "special": true, "single_word": false,
                           "lstrip": false, "rstrip": false, "normalized": false}],
         "normalizer": {"type": "Lowercase"},
         "pre_tokenizer": {"type": "BertPreTokenizer"},
         "model": {"type": "WordPiece", "unk_token": "[UNK]", "continuing_subword_prefix": "##",
                   "max_input_chars_per_word": 100, "vocab": %s}}
        """
            .formatted(new Gson().toJson(ids)));
    Files.writeString(
        folder.resolve("config.json"),
        """
        {"model_type": "bert", "vocab_size": 12, "max_position_embeddings": 128, "hidden_size": 16,
         "num_attention_heads": 2, "num_hidden_layers": 2, "intermediate_size": 32}
        """);
    Random random = new Random(1);
    try (NDManager manager = NDManager.newBaseManager("PyTorch")) {
      NDList weights = new NDList();
      shapes()
          .forEach(
              (name, shape) -> {
                float[] values = new float[(int) shape.size()];
                for (int i = 0; i < values.length; i++) {
                  values[i] = (float) (0.3 * random.nextGaussian());
                }
                NDArray weight = manager.create(values, shape);
                weight.setName(name);
                weights.add(weight);
              });
      Files.write(folder.resolve("model.safetensors"), weights.encode(NDList.Encoding.SAFETENSORS));
    }
    return new Pretrained(folder.toString());
  }

  private static Map<String, Shape> shapes() {
    Map<String, Shape> shapes = new LinkedHashMap<>();
    shapes.put("embeddings.word_embeddings.weight", new Shape(PIECES.size(), 16));
    shapes.put("embeddings.position_embeddings.weight", new Shape(128, 16));
    shapes.put("embeddings.token_type_embeddings.weight", new Shape(2, 16));
    add(shapes, "embeddings.LayerNorm", 16);
    for (String layer : List.of("encoder.layer.0.", "encoder.layer.1.")) {
      for (String part : List.of("self.query", "self.key", "self.value", "output.dense")) {
        add(shapes, layer + "attention." + part, 16, 16);
      }
      add(shapes, layer + "attention.output.LayerNorm", 16);
      add(shapes, layer + "intermediate.dense", 32, 16);
      add(shapes, layer + "output.dense", 16, 32);
      add(shapes, layer + "output.LayerNorm", 16);
    }
    return shapes;
  }

  private static void add(Map<String, Shape> shapes, String name, long... shape) {
    shapes.put(name + ".weight", new Shape(shape));
    shapes.put(name + ".bias", new Shape(shape[0]));
  }
}
