package dev.reword.trainer.inversion;

import dev.reword.text.Tokenizer;
import dev.reword.text.WordTokenizer;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.nn.Stack;
import dev.reword.trainer.nn.Value;
import dev.reword.trainer.pretrained.TextEncoder;
import dev.reword.trainer.pretrained.WarmStart;

/** The frozen text encoder whose vector a network inverts. SimCSE fine-tunes it beforehand. */
public final class Bottleneck {
  /** Opens the name of each of its parameters. */
  static final String PREFIX = "text.";

  private final Tokenizer tokenizer;
  private final Stack stack;
  private final int width;
  private final TextEncoder encoder;

  /** Declares an encoder for texts of up to so many positions. */
  public Bottleneck(
      Parameters all, Tokenizer tokenizer, int positions, int width, int heads, Stack stack) {
    this.tokenizer = tokenizer;
    this.stack = stack;
    this.width = width;
    var sizes =
        new TextEncoder.Config(
            tokenizer.size(), positions, width, heads, stack.layers(), stack.hidden());
    encoder = new TextEncoder(all.in("text").paced(0), sizes, 1);
  }

  TextEncoder encoder() {
    return encoder;
  }

  /** Returns c for ids [B, S], as [B, 1, D] with cells of about 1. */
  public Value scaled(Value ids) {
    Value mean = encoder.embed(ids);
    return mean.over(mean.norm()).times((float) Math.sqrt(width));
  }

  /** Copies a BERT's first layers, if there is one. */
  public void warmUp(WarmStart start) {
    if (start.hasBert()) {
      if (tokenizer instanceof WordTokenizer words) {
        start.copyWords(PREFIX + "words", words);
      } else {
        start.put(PREFIX + "words", start.bert().words());
      }
      start.copyInput(PREFIX, 1); // Our texts have no [CLS].
      start.copyEncoder(PREFIX + "encoder.", stack);
    }
  }
}
