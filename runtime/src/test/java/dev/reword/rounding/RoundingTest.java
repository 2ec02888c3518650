package dev.reword.rounding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.reword.text.Source;
import dev.reword.text.ToyWords;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class RoundingTest {
  private double logProbability;

  /** Each position is "word probability word probability", whatever comes before it. */
  private String round(String text, String... positions) {
    Source source = ToyWords.source(text);
    int width = positions[0].split(" ").length / 2;
    long[] candidates = new long[positions.length * width];
    float[] scores = new float[candidates.length * width];
    for (int i = 0; i < candidates.length; i++) {
      String[] cells = positions[i / width].split(" ");
      String word = cells[i % width * 2];
      candidates[i] =
          word.equals("_") ? 0 : word.equals("#") ? source.ids()[2] : source.encode(word)[0];
      for (int previous = 0; previous < width; previous++) {
        scores[(i / width * width + previous) * width + i % width] =
            (float) Math.log(Double.parseDouble(cells[i % width * 2 + 1]));
      }
    }
    return round(source, new Lattice(candidates, scores, positions.length));
  }

  private String round(Source source, Lattice lattice) {
    int[] words = new Rounding(source, source.ids(), 0).round(lattice, 0, 1).get(0);
    logProbability = lattice.logProbability(0, words);
    return source.decode(Arrays.stream(words).filter(id -> id != 0).toArray());
  }

  @Test
  void neverStutters() {
    assertEquals("How to cook", round("cook", "how .9 what .1", "cook .6 to .4", "cook .9 _ .1"));
    assertEquals(Math.log(0.9 * 0.4 * 0.9), logProbability, 1e-6);
  }

  @Test
  void carriesAPlaceholderThroughEvenIfItIsUnlikely() {
    assertEquals("Cook 42", round("to cook 42", "cook .9 to .1", "_ .999 # .001"));
  }

  @Test
  void writesAPlaceholderOnce() {
    assertEquals("42 to cook", round("to cook 42", "# .9 a .1", "to .9 a .1", "# .8 cook .2"));
  }

  @Test
  void writesNothingAfterAPadAndNoUnknownWord() {
    assertEquals("How to cook", round("a", "how .9 a .1", "_ .6 to .4", "zebra .9 cook .1"));
  }

  @Test
  void aSentenceThatLostARareWordIsNotAllowed() {
    Source source = ToyWords.source("what is aspirin");
    Rounding rounding = new Rounding(source, source.ids(), 0);
    assertTrue(rounding.allows(source.encode("aspirin is what")));
    assertFalse(rounding.allows(source.encode("what is rice")));
    assertFalse(rounding.allows(source.encode("what is aspirin zebra")));
    assertEquals("What is", source.decode(source.encode("what zebra is")));
  }

  @Test
  void addsUpTheSlotsOfOneWord() {
    assertEquals("How", round("a", "what .4 how .3 how .3"));
  }

  @Test
  void choosesTheBestSentenceRatherThanEachBestWord() {
    Source source = ToyWords.source("a");
    long[] candidates = Arrays.stream(source.encode("how what do is")).asLongStream().toArray();
    double[] chances = {.55, .45, .55, .45, .5, .5, .05, .95};
    float[] scores = new float[chances.length];
    for (int i = 0; i < scores.length; i++) {
      scores[i] = (float) Math.log(chances[i]);
    }
    assertEquals("What is", round(source, new Lattice(candidates, scores, 2)));
  }
}
