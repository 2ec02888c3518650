package dev.reword.trainer;

import dev.reword.text.Tokenizer;
import dev.reword.trainer.nn.Tensor;
import java.util.Map;

/**
 * A network's settings, vocabulary and weights: what checkpoints and bundles both hold.
 *
 * @param design the network's settings
 * @param vocabulary the tokenizer's file
 * @param weights the value of each parameter, by name
 */
public record Model(Design design, Vocabulary vocabulary, Map<String, Tensor> weights) {
  /** A tokenizer's file. */
  public static final class Vocabulary {
    private final String fileName;
    private final byte[] content;

    /** Wraps a file's name and content. */
    public Vocabulary(String fileName, byte[] content) {
      this.fileName = fileName;
      this.content = content;
    }

    /** Returns the file's name, which gives the tokenizer's kind. */
    public String fileName() {
      return fileName;
    }

    /** Returns the file's bytes. */
    public byte[] content() {
      return content;
    }

    /** Opens the tokenizer. */
    public Tokenizer open() {
      return Tokenizer.read(fileName, content);
    }
  }

  /** Returns this model with other weights. */
  public Model with(Map<String, Tensor> newWeights) {
    return new Model(design, vocabulary, newWeights);
  }
}
