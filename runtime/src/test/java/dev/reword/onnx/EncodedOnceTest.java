package dev.reword.onnx;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.reword.bundle.Bundle;
import dev.reword.edits.EditTable;
import dev.reword.edits.EditTokenizer;
import dev.reword.edits.Places;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class EncodedOnceTest {
  private static final Bundle BUNDLE = Bundle.shipped("paraphrase-en");
  private static final EditTable TABLE = new EditTokenizer(BUNDLE.read(EditTokenizer.FILE)).table();
  private static final int PLACES = 5;
  private static final int EDIT_WIDTH = 128;

  @AutoClose private final OnnxNetwork plain = new OnnxNetwork(BUNDLE, Placement.CPU);
  private final Random random = new Random(1);
  private final List<String> passes = new ArrayList<>();
  private final Network once =
      new EncodedOnce(
          (pass, feed, earlier) -> {
            passes.add(pass);
            return plain.run(pass, feed, earlier);
          });

  private List<List<Integer>> texts(int count) {
    List<List<Integer>> texts = new ArrayList<>();
    while (texts.size() < count) {
      texts.add(random.ints(PLACES, 1, 500).boxed().toList());
    }
    return texts;
  }

  private void assertSameAsPlain(List<List<Integer>> texts) {
    int count = texts.size();
    Feed sources = Places.feed(TABLE, texts, texts.stream().map(TABLE::candidates).toList());
    Feed step =
        new Feed()
            .with("choices", new long[count * PLACES], count, 1, PLACES)
            .with("epsilon", new float[count * PLACES * EDIT_WIDTH], count, PLACES, EDIT_WIDTH)
            .with("time", new long[count], count, 1)
            .with("style", new long[count], count, 1);
    try (Outputs expected = plain.run(Bundle.ENCODER, sources, null);
        Outputs encoded = once.run(Bundle.ENCODER, sources, null);
        Outputs expectedStep = plain.run(Bundle.STEP, step, expected);
        Outputs stepped = once.run(Bundle.STEP, step, encoded)) {
      assertArrayEquals(expected.integers("shortlist"), encoded.integers("shortlist"));
      assertArrayEquals(expected.floats("first_scores"), encoded.floats("first_scores"));
      assertArrayEquals(expectedStep.floats("scores"), stepped.floats("scores"));
    }
  }

  @Test
  void anyOfTheFirstTextsGetTheirResultsWithoutAnotherPass() {
    List<List<Integer>> texts = texts(6);
    assertSameAsPlain(texts);
    for (int count = 1; count <= texts.size(); count++) {
      Collections.shuffle(texts, random);
      assertSameAsPlain(texts.subList(0, count));
    }
    assertEquals(1, Collections.frequency(passes, Bundle.ENCODER));
  }

  @Test
  void oneNewTextTakesAnotherPass() {
    List<List<Integer>> texts = texts(3);
    assertSameAsPlain(texts.subList(0, 2));
    assertSameAsPlain(texts.subList(1, 3));
    assertEquals(2, Collections.frequency(passes, Bundle.ENCODER));
  }
}
