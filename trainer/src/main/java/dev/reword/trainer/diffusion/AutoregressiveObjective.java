package dev.reword.trainer.diffusion;

import ai.djl.ndarray.NDArray;
import dev.reword.text.Tokenizer;
import dev.reword.text.WordTokenizer;
import dev.reword.trainer.Objective;
import dev.reword.trainer.data.Examples;
import dev.reword.trainer.data.Examples.Example;
import dev.reword.trainer.data.Placeholders;
import dev.reword.trainer.torch.Torch;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Teacher forcing: a pad opens each target, and pads end it. */
record AutoregressiveObjective(
    AutoregressiveNetwork network, Tokenizer tokenizer, Examples examples, int batchTokens)
    implements Objective {
  @Override
  public Map<String, NDArray> losses(Torch torch, RandomGenerator random) {
    List<Example> batch = examples.draw(batchTokens, random);
    if (tokenizer instanceof WordTokenizer words) {
      batch = Placeholders.shuffle(batch, words, random);
    }
    int length = batch.stream().mapToInt(e -> e.target().length).max().orElseThrow() + 1;
    List<int[]> texts = batch.stream().map(e -> tokenizer.padded(e.target(), length)).toList();
    List<int[]> sources =
        batch.stream().map(e -> tokenizer.padded(e.source(), e.source().length + 1)).toList();
    List<int[]> previous = texts.stream().map(this::shifted).toList();
    return Map.of(
        "word",
        network.loss(torch.integers(sources), torch.integers(previous), torch.integers(texts)));
  }

  private int[] shifted(int[] text) {
    int[] previous = new int[text.length];
    previous[0] = tokenizer.pad();
    System.arraycopy(text, 0, previous, 1, text.length - 1);
    return previous;
  }
}
