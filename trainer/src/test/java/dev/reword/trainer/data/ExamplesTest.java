package dev.reword.trainer.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.reword.diffusion.Canvas;
import dev.reword.text.WordTokenizer;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ExamplesTest {
  private static final List<Pair> PAIRS =
      List.of(
          new Pair("Is it far?", "Is Oslo 20 miles away?"),
          new Pair("Is it near?", "Is it close?"),
          new Pair("How far is it now?", "How far?"),
          new Pair("Why?", "Why on earth would it ever be so?"));
  private static final byte[] LIST = WordList.build(PAIRS, List.of("zebra", "##ing"));
  private static final Examples EXAMPLES =
      new Examples(PAIRS, new WordTokenizer(LIST), new Canvas(64, 4));

  @Test
  void namesAndNumbersAreNeverCommonWords() {
    List<String> lines = new String(LIST, UTF_8).lines().toList();
    List<String> common = lines.subList(0, lines.indexOf(WordTokenizer.UNKNOWN));
    assertTrue(common.containsAll(List.of("miles", "close", "?")));
    assertFalse(common.contains("Oslo") || common.contains("oslo") || lines.contains("20"));
    assertEquals("Zebra", lines.get(lines.size() - 1));
  }

  @Test
  void aTargetTooLongForTheCanvasIsLeftOut() {
    assertEquals(3, EXAMPLES.size());
  }

  @Test
  void aTextInManyPairsWeighsLessInEach() {
    double[] weights =
        Examples.weights(List.of(new Pair("a", "b"), new Pair("a", "c"), new Pair("d", "e")));
    assertEquals(Math.pow(2, -0.35), weights[0], 1e-12);
    assertEquals(1, weights[2]);
  }

  @Property(seed = "1", tries = 100)
  void aBatchHasSourcesOfOneLength(@ForAll long seed) {
    var batch = EXAMPLES.draw(30, new SplittableRandom(seed));
    assertEquals(1, batch.stream().map(example -> example.source().length).distinct().count());
  }
}
