package dev.reword.trainer.pretrained;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.GsonBuilder;
import dev.reword.trainer.nn.EncoderLayer;
import dev.reword.trainer.nn.Norm;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.nn.Parameter.Start;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.nn.Stack;
import dev.reword.trainer.nn.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** A BERT that sums a text up as the mean of its last layer. */
public final class TextEncoder {
  private final Stack stack;
  private final Parameter words;
  private final Parameter positions;
  private final Norm norm;
  private final List<EncoderLayer> layers;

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
  public TextEncoder(Parameters parameters, Config config) {
    int width = config.hiddenSize;
    stack = new Stack(config.numHiddenLayers, config.intermediateSize);
    words = parameters.add("words", 1, Start.normal(0.02), config.vocabSize, width);
    positions =
        parameters.add("positions", 1, Start.normal(0.02), config.maxPositionEmbeddings, width);
    norm = new Norm(parameters.in("norm"), width);
    layers = EncoderLayer.stack(parameters.in("encoder"), width, config.numAttentionHeads, stack);
  }

  /** Gives an encoder that stands alone a whole pretrained BERT's weights. */
  public void copy(WarmStart start) {
    start.put("words", start.bert().words());
    start.copyInput("", 0);
    start.copyEncoder("encoder.", stack);
  }

  /** Turns ids [batch, length] into h_0, their word and position embeddings. */
  public Value input(Value ids) {
    return norm.apply(ids.lookup(words), ids.positions(1).expand(0).lookup(positions));
  }

  /** Returns h_0 … h_L, each [batch, length, width]. */
  public List<Value> states(Value ids) {
    List<Value> states = new ArrayList<>(List.of(input(ids)));
    layers.forEach(layer -> states.add(layer.apply(states.get(states.size() - 1))));
    return states;
  }

  /** Turns ids [batch, length] into [batch, 1, width]. */
  public Value embed(Value ids) {
    return states(ids).get(layers.size()).mean();
  }
}
