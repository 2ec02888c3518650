package dev.reword.trainer.diffusion;

import dev.reword.text.Tokenizer;
import dev.reword.text.WordTokenizer;
import dev.reword.trainer.inversion.Bottleneck;
import dev.reword.trainer.nn.DecoderLayer;
import dev.reword.trainer.nn.EncoderLayer;
import dev.reword.trainer.nn.Linear;
import dev.reword.trainer.nn.Norm;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.nn.Parameter.Start;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.nn.Value;
import dev.reword.trainer.pretrained.WarmStart;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Turns a source into what a decoder attends to: a state for each token, or the text's vector. */
interface SourceReader {
  /** The compact form's table of pretrained words. */
  String WORDS = "source.words";

  /** Declares the reader that an architecture asks for. */
  static SourceReader of(Parameters all, Architecture shape, Tokenizer tokenizer, Parameter words) {
    if (shape.inverts()) {
      return new Pooled(
          new Bottleneck(
              all, tokenizer, shape.maxPositions(), shape.width(), shape.heads(), shape.encoder()));
    }
    return new PerToken(all, shape, tokenizer, words);
  }

  /** Reads ids [B, S], and returns [B, S or 1, D]. */
  Value read(Value source);

  void warmUp(WarmStart start);

  /** Returns the text encoder, if the source is read as its vector. */
  default Optional<Bottleneck> pooling() {
    return this instanceof Pooled pooled ? Optional.of(pooled.bottleneck) : Optional.empty();
  }

  /** Returns the keys and values of a decoder's layers, by the names that its steps read. */
  static Map<String, Value> attended(List<DecoderLayer> decoder, Value memory) {
    Map<String, Value> attended = new LinkedHashMap<>();
    for (int i = 0; i < decoder.size(); i++) {
      attended.put("keys_" + i, decoder.get(i).cross().keys(memory));
      attended.put("values_" + i, decoder.get(i).cross().values(memory));
    }
    return attended;
  }

  /** For the baselines of inversion: c alone, with cells of about 1. */
  record Pooled(Bottleneck bottleneck) implements SourceReader {
    @Override
    public Value read(Value source) {
      return bottleneck.scaled(source);
    }

    @Override
    public void warmUp(WarmStart start) {
      bottleneck.warmUp(start);
    }
  }

  /** An encoder that is trained with the decoder. */
  final class PerToken implements SourceReader {
    private final Architecture shape;
    private final Tokenizer tokenizer;
    private final UnaryOperator<Value> embed;
    private final Parameter positions;
    private final Norm norm;
    private final List<EncoderLayer> layers;

    private PerToken(Parameters all, Architecture shape, Tokenizer tokenizer, Parameter words) {
      this.shape = shape;
      this.tokenizer = tokenizer;
      int width = shape.width();
      positions = all.add("source.positions", 1, Start.normal(0.1), shape.maxPositions(), width);
      norm = new Norm(all.in("source.norm"), width);
      layers = EncoderLayer.stack(all.in("encoder"), width, shape.heads(), shape.encoder());
      if (shape.pointer()) {
        Parameter wide = all.add(WORDS, 0, Start.normal(0.3), tokenizer.size(), width);
        embed = source -> source.lookup(wide);
      } else {
        Linear input = new Linear(all.in("source.input"), shape.wordWidth(), width);
        embed = source -> input.apply(source.lookup(words));
      }
    }

    @Override
    public Value read(Value source) {
      Value x = norm.apply(embed.apply(source), source.positions(1).expand(0).lookup(positions));
      for (EncoderLayer layer : layers) {
        x = layer.apply(x);
      }
      return x;
    }

    /**
     * The compact encoder starts from a BERT's first layers, and its decoder from the next ones.
     */
    @Override
    public void warmUp(WarmStart start) {
      if (tokenizer instanceof WordTokenizer list && start.hasBert()) {
        start.copyWords(WORDS, list);
        start.reduceWords(WORDS, "words", list);
        start.copyInput("source.", 1); // Our sources have no [CLS].
        start.copyEncoder("encoder.", shape.encoder());
        start.copyDecoder("decoder.", shape.decoder(), shape.encoder().layers());
        start.put("canvas.norm.weight", start.get("canvas.norm.weight").times(0.6f));
      }
    }
  }
}
