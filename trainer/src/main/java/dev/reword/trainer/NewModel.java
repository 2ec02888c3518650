package dev.reword.trainer;

import dev.reword.RewordException;
import dev.reword.text.SubwordTokenizer;
import dev.reword.text.Tokenizer;
import dev.reword.trainer.Model.Vocabulary;
import dev.reword.trainer.data.Pair;
import dev.reword.trainer.data.WordList;
import dev.reword.trainer.nn.Tensor;
import dev.reword.trainer.pretrained.Pretrained;
import dev.reword.trainer.pretrained.WarmStart;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Makes untrained models. */
public final class NewModel {
  private NewModel() {}

  /**
   * Makes a model for some pairs.
   *
   * @param pretrained what the network takes its tokenizer or starting weights from, if anything
   */
  public static Model of(
      Design design, List<Pair> pairs, @Nullable Pretrained pretrained, long seed)
      throws IOException {
    Vocabulary vocabulary = vocabulary(design, pairs, pretrained);
    try (Tokenizer tokenizer = vocabulary.open()) {
      Net net = design.build(tokenizer);
      SplittableRandom random = new SplittableRandom(seed);
      Map<String, Tensor> weights = net.parameters().initial(random);
      net.warmUp(new WarmStart(weights, pretrained, random));
      return design.prepared(new Model(design, vocabulary, weights), pairs);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private static Vocabulary vocabulary(
      Design design, List<Pair> pairs, @Nullable Pretrained pretrained) throws IOException {
    if (pretrained == null) {
      if (!design.pointer()) {
        throw new RewordException("the paper preset needs a tokenizer: name a pretrained model");
      }
      return new Vocabulary(design.wordListFile(), WordList.build(pairs, List.of()));
    }
    byte[] json = Files.readAllBytes(pretrained.file(SubwordTokenizer.FILE));
    if (!design.pointer()) {
      return new Vocabulary(SubwordTokenizer.FILE, json);
    }
    try (var pieces = new SubwordTokenizer(json)) {
      return new Vocabulary(design.wordListFile(), WordList.build(pairs, pieces.pieces().keySet()));
    }
  }
}
