package dev.reword.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import ai.djl.modality.nlp.DefaultVocabulary;
import ai.djl.modality.nlp.Vocabulary;
import ai.djl.modality.nlp.bert.WordpieceTokenizer;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * An uncased BERT's tokenizer in plain Java. {@link SubwordTokenizer} would unpack a native library
 * into the user's home folder, and default use leaves no file behind.
 */
public final class WordPieces {
  /** The name of the list of pieces in a bundle or a pretrained model. */
  public static final String FILE = "vocab.txt";

  private static final int MAX_WORD_LENGTH = 100;
  private static final Pattern DROPPED = Pattern.compile("[\\p{Mn}\\p{Cf}]");
  private static final Pattern WORD =
      Pattern.compile("[^\\p{Z}\\s\\p{P}\\p{Punct}\\p{IsHan}]++|[^\\p{Z}\\s]");

  private final Vocabulary vocabulary;
  private final WordpieceTokenizer splitter;

  /** Reads a list of pieces, one a line. */
  public WordPieces(byte[] content) {
    vocabulary = new DefaultVocabulary(new String(content, UTF_8).lines().toList());
    splitter = new WordpieceTokenizer(vocabulary, "[UNK]", MAX_WORD_LENGTH);
  }

  /** Returns the ids of [CLS], a text's pieces and [SEP], at most {@code limit} in all. */
  public int[] encode(String text, int limit) {
    String folded = Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFD);
    List<String> pieces = new ArrayList<>(List.of("[CLS]"));
    WORD.matcher(DROPPED.matcher(folded).replaceAll(""))
        .results()
        .flatMap(word -> splitter.tokenize(word.group()).stream())
        .limit(limit - 2L)
        .forEachOrdered(pieces::add);
    pieces.add("[SEP]");
    return pieces.stream().mapToInt(piece -> (int) vocabulary.getIndex(piece)).toArray();
  }
}
