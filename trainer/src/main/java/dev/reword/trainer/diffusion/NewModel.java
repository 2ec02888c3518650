package dev.reword.trainer.diffusion;

import dev.reword.RewordException;
import dev.reword.text.SubwordTokenizer;
import dev.reword.text.Tokenizer;
import dev.reword.text.WordTokenizer;
import dev.reword.trainer.Model;
import dev.reword.trainer.Model.Vocabulary;
import dev.reword.trainer.data.Pair;
import dev.reword.trainer.data.WordList;
import dev.reword.trainer.nn.Tensor;
import dev.reword.trainer.pretrained.Bert;
import dev.reword.trainer.pretrained.Pretrained;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Makes untrained diffusion models. */
public final class NewModel {
  private NewModel() {}

  /**
   * Makes a model for some pairs.
   *
   * @param pretrained for the published network, the model whose tokenizer it uses; for the compact
   *     one, the BERT that it starts from, or null to start from random weights
   */
  public static Model of(
      Architecture shape, List<Pair> pairs, @Nullable Pretrained pretrained, long seed)
      throws IOException {
    if (shape.pointer()) {
      return pretrained == null
          ? random(
              shape, new Vocabulary(WordTokenizer.FILE, WordList.build(pairs, List.of())), seed)
          : fromBert(shape, pairs, pretrained, seed);
    }
    if (pretrained == null) {
      throw new RewordException(
          "the paper preset needs a tokenizer: name a pretrained model, such as FacebookAI/roberta-base");
    }
    byte[] tokenizer = Files.readAllBytes(pretrained.file(SubwordTokenizer.FILE));
    return random(shape, new Vocabulary(SubwordTokenizer.FILE, tokenizer), seed);
  }

  private static Model random(Architecture shape, Vocabulary vocabulary, long seed) {
    try (Tokenizer tokenizer = vocabulary.open()) {
      Map<String, Tensor> weights =
          new DiffusionNetwork(shape, tokenizer).parameters().initial(new SplittableRandom(seed));
      if (tokenizer instanceof WordTokenizer words) {
        new WarmStart(weights, shape, words).tieWordVectors();
      }
      return new Model(shape, vocabulary, weights);
    }
  }

  private static Model fromBert(Architecture shape, List<Pair> pairs, Pretrained bert, long seed)
      throws IOException {
    try (var pieces = new SubwordTokenizer(Files.readAllBytes(bert.file(SubwordTokenizer.FILE)))) {
      byte[] list = WordList.build(pairs, pieces.pieces().keySet());
      Model model = random(shape, new Vocabulary(WordTokenizer.FILE, list), seed);
      WarmStart start = new WarmStart(model.weights(), shape, new WordTokenizer(list));
      RandomGenerator random = new SplittableRandom(seed).split();
      start.copy(new Bert(bert.file(Bert.FILE)), pieces, random);
      start.tieWordVectors();
      return model;
    }
  }
}
