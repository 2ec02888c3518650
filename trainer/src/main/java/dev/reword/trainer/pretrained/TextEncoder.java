package dev.reword.trainer.pretrained;

import dev.reword.trainer.nn.EncoderLayer;
import dev.reword.trainer.nn.Norm;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.nn.Parameter.Start;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.nn.Stack;
import dev.reword.trainer.nn.Value;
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
    /** Returns the sizes of the first layers, without some first positions that go unused. */
    public Config cut(int layers, int firstPosition) {
      return new Config(
          vocabSize,
          maxPositionEmbeddings - firstPosition,
          hiddenSize,
          numAttentionHeads,
          layers,
          intermediateSize);
    }
  }

  /** Declares the network. Its word embeddings have a pace of their own. */
  public TextEncoder(Parameters parameters, Config config, float wordPace) {
    int width = config.hiddenSize;
    stack = new Stack(config.numHiddenLayers, config.intermediateSize);
    words = parameters.add("words", wordPace, Start.normal(0.02), config.vocabSize, width);
    positions =
        parameters.add("positions", 1, Start.normal(0.02), config.maxPositionEmbeddings, width);
    norm = new Norm(parameters.in("norm"), width);
    layers = EncoderLayer.stack(parameters.in("encoder"), width, config.numAttentionHeads, stack);
  }

  /** Gives an encoder that stands alone a pretrained BERT's weights, from a position on. */
  public void copy(WarmStart start, int firstPosition) {
    start.put("words", start.bert().words());
    start.copyInput("", firstPosition);
    start.copyEncoder("encoder.", stack);
  }

  /** Returns the table of word embeddings. */
  public Parameter words() {
    return words;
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

  /** Turns ids [batch, length] into h_L. */
  public Value output(Value ids) {
    return states(ids).get(layers.size());
  }

  /** Turns ids [batch, length] into [batch, 1, width]. */
  public Value embed(Value ids) {
    return output(ids).mean();
  }
}
