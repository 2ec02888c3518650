package dev.reword.benchmarks.scorers;

import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import dev.reword.RewordException;
import dev.reword.meaning.Embeddings;
import dev.reword.system.DjlOffline;
import dev.reword.text.SubwordTokenizer;
import dev.reword.trainer.nn.Tensor;
import dev.reword.trainer.pretrained.Pretrained;
import dev.reword.trainer.pretrained.TextEncoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A pretrained model that the user names, with its tokenizer: texts in, a vector per token out. */
final class Reader implements AutoCloseable {
  /** The most tokens in a text. */
  private static final int MAX_TOKENS = 512;

  private static final int BATCH_TOKENS = 400;

  static {
    DjlOffline.ensure();
  }

  private final Traits traits;
  private final HuggingFaceTokenizer tokenizer;
  private final Transformer network;
  private final boolean predicts;

  /** What {@code config.json} tells of a model's family. */
  record Traits(@Nullable String modelType, int bosTokenId) {
    boolean is(String... types) {
      return Arrays.asList(types).contains(modelType);
    }
  }

  /** Opens an encoder, to be read at a layer. An ONNX file is read at its last. */
  static Reader encoder(Pretrained model, @Nullable Integer layer) throws IOException {
    Traits traits = model.config(Traits.class);
    Optional<Path> onnx = onnx(model, traits.is("bert", "roberta"));
    if (onnx.isPresent()) {
      return new Reader(model, traits, new OnnxTransformer(onnx.get(), "last_hidden_state"), false);
    }
    var sizes = model.config(TextEncoder.Config.class);
    if (layer != null && (layer < 1 || layer > sizes.numHiddenLayers())) {
      throw new RewordException(model.label() + " has no layer " + layer);
    }
    int firstPosition = traits.is("roberta") ? 2 : 0;
    var read = sizes.cut(layer == null ? sizes.numHiddenLayers() : layer, firstPosition);
    return new Reader(model, traits, TorchTransformer.encoder(model, read, firstPosition), false);
  }

  /** Opens a model that predicts each next token. */
  static Reader predictor(Pretrained model) throws IOException {
    Traits traits = model.config(Traits.class);
    Optional<Path> onnx = onnx(model, traits.is("gpt2"));
    Transformer network =
        onnx.isPresent() ? new OnnxTransformer(onnx.get(), "logits") : TorchTransformer.gpt2(model);
    return new Reader(model, traits, network, true);
  }

  /** A folder's own {@code model.onnx} comes first. A family that we lack must have one. */
  private static Optional<Path> onnx(Pretrained model, boolean known) {
    Optional<Path> file = model.folder().map(f -> f.resolve("model.onnx")).filter(Files::exists);
    if (file.isEmpty() && !known) {
      throw new RewordException(
          model.label() + " cannot be read as this scorer: give a folder with it as model.onnx");
    }
    return file;
  }

  private Reader(Pretrained model, Traits traits, Transformer network, boolean predicts)
      throws IOException {
    this.traits = traits;
    this.network = network;
    this.predicts = predicts;
    Map<String, String> options =
        Map.of("addSpecialTokens", "" + !predicts, "truncation", "false", "padding", "false");
    tokenizer = HuggingFaceTokenizer.newInstance(model.file(SubwordTokenizer.FILE), options);
  }

  /** Sums up each distinct text, given its ids and their vectors [tokens, width]. */
  <T> Map<String, T> read(List<String> texts, BiFunction<int[], Tensor, T> summary) {
    List<String> distinct = texts.stream().distinct().toList();
    List<int[]> ids = distinct.stream().map(this::encode).toList();
    Map<String, T> results = new HashMap<>();
    for (List<Integer> group : Embeddings.byLength(ids)) {
      int length = ids.get(group.get(0)).length;
      int size = Math.max(1, BATCH_TOKENS / length);
      for (int from = 0; from < group.size(); from += size) {
        if (Thread.currentThread().isInterrupted()) {
          throw new CancellationException("interrupted");
        }
        List<Integer> batch = group.subList(from, Math.min(from + size, group.size()));
        float[] all = network.run(batch.stream().map(ids::get).toList());
        int cells = all.length / batch.size();
        for (int i = 0; i < batch.size(); i++) {
          var vectors =
              new Tensor(
                  Arrays.copyOfRange(all, i * cells, (i + 1) * cells), length, cells / length);
          results.put(distinct.get(batch.get(i)), summary.apply(ids.get(batch.get(i)), vectors));
        }
      }
    }
    return results;
  }

  /** As in bert-score, a RoBERTa reads a space first, so that the first word is like any other. */
  private int[] encode(String text) {
    boolean spaced = traits.is("roberta", "deberta") && !text.isBlank();
    long[] pieces = tokenizer.encode((spaced ? " " : "") + text.strip()).getIds();
    if (pieces.length > MAX_TOKENS) {
      throw new RewordException(
          "a text has %d tokens, and a scorer takes %d: %.40s…"
              .formatted(pieces.length, MAX_TOKENS, text));
    }
    IntStream opening = predicts ? IntStream.of(traits.bosTokenId) : IntStream.empty();
    return IntStream.concat(opening, Arrays.stream(pieces).mapToInt(Math::toIntExact)).toArray();
  }

  @Override
  public void close() {
    try (tokenizer) {
      network.close();
    }
  }
}
