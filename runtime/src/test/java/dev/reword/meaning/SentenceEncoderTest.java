package dev.reword.meaning;

import static dev.reword.meaning.Embeddings.dot;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.reword.bundle.Bundle;
import dev.reword.onnx.Placement;
import dev.reword.text.WordPieces;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The expected values are from Hugging Face's tokenizer, and the published weights in floats. */
class SentenceEncoderTest {
  private final Bundle bundle = Bundle.shipped(SentenceEncoder.MODEL);

  @Test
  void splitsWordsAsBertDoes() {
    assertArrayEquals(
        new int[] {
          101, 7668, 1999, 1879, 1755, 3475, 1005, 1056, 1002, 1019, 1010, 15068, 16098, 26797,
          3995, 2226, 100, 102
        },
        new WordPieces(bundle.read(WordPieces.FILE))
            .encode("Café in 東京 isn't $5, Ouagadougou 🙃", 99));
  }

  @Test
  void givesThePublishedModelsCosines() {
    try (SentenceEncoder encoder = new SentenceEncoder(bundle, Placement.CPU)) {
      List<float[]> vectors =
          encoder.embed(
              List.of(
                  "How do I learn to swim?",
                  "What is the best way to learn swimming?",
                  "How do I learn to drive?",
                  "The invoice is overdue."));
      assertEquals(0.8966, dot(vectors.get(0), vectors.get(1)), 0.02);
      assertEquals(0.3478, dot(vectors.get(0), vectors.get(2)), 0.02);
      assertEquals(-0.1047, dot(vectors.get(0), vectors.get(3)), 0.02);
    }
  }
}
