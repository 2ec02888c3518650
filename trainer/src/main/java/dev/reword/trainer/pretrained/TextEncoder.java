package dev.reword.trainer.pretrained;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.GsonBuilder;
import dev.reword.trainer.nn.EncoderLayer;
import dev.reword.trainer.nn.Norm;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.nn.Parameter.Start;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.nn.Tensor;
import dev.reword.trainer.nn.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A BERT that sums a text up as the mean of its last layer. */
public final class TextEncoder {
  private final Config config;
  private final Parameters parameters = new Parameters();
  private final Parameter words;
  private final Parameter positions;
  private final Norm norm;
  private final List<EncoderLayer> layers = new ArrayList<>();

  /** A BERT's sizes, named as in its {@code config.json}. */
  public record Config(
      int vocabSize,
      int maxPositionEmbeddings,
      int hiddenSize,
      int numAttentionHeads,
      int numHiddenLayers,
      int intermediateSize) {
    /** Reads a pretrained model's sizes. */
    public static Config of(Pretrained model) throws IOException {
      return new GsonBuilder()
          .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
          .create()
          .fromJson(Files.readString(model.file("config.json")), Config.class);
    }
  }

  /** Declares the network. */
  public TextEncoder(Config config) {
    this.config = config;
    int width = config.hiddenSize;
    words = parameters.add("words", 1, Start.normal(0.02), config.vocabSize, width);
    positions =
        parameters.add("positions", 1, Start.normal(0.02), config.maxPositionEmbeddings, width);
    norm = new Norm(parameters.in("norm"), width);
    for (int i = 0; i < config.numHiddenLayers; i++) {
      Parameters layer = parameters.in("encoder." + i);
      layers.add(new EncoderLayer(layer, width, config.numAttentionHeads, config.intermediateSize));
    }
  }

  /** Returns the network's parameters. */
  public Parameters parameters() {
    return parameters;
  }

  /** Returns a pretrained BERT's weights as this network's. */
  public Map<String, Tensor> weightsOf(Bert bert) {
    Map<String, Tensor> weights = new HashMap<>();
    weights.put("words", bert.words());
    weights.put("positions", bert.positions());
    bert.inputNorm().forEach((name, value) -> weights.put("norm." + name, value));
    for (int i = 0; i < layers.size(); i++) {
      String prefix = "encoder." + i + ".";
      bert.layer(i, config.intermediateSize)
          .forEach((name, value) -> weights.put(prefix + name, value));
    }
    return weights;
  }

  /** Turns ids [batch, length] into [batch, 1, width]. */
  public Value embed(Value ids) {
    Value x = norm.apply(ids.lookup(words), ids.positions(1).expand(0).lookup(positions));
    for (EncoderLayer layer : layers) {
      x = layer.apply(x);
    }
    return x.mean();
  }
}
