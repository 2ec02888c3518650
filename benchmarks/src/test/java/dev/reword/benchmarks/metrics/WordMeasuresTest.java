package dev.reword.benchmarks.metrics;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class WordMeasuresTest {
  private static double measure(String name, String source, String reference, String... outputs) {
    Case one = new Case(source, List.of(reference), List.of(outputs));
    return new WordMeasures(false).score(List.of(one)).get(name).value();
  }

  /** Of the 12 scores, six are 0 here: the output adds nothing, and 3- and 4-grams keep nothing. */
  @Test
  void sariIsTheMeanOfAddingKeepingAndDeleting() {
    double keep = 1 + 1;
    double delete = 1 + 1 + 1 + 1;
    assertEquals(100 * (keep + delete) / 12, measure("sari", "a b c d", "A b x", "a b"), 1e-9);
  }

  /** Each output has 4 of 5 words, 3 of 4 pairs, 2 of 3 triples and 1 of 2 fours in the other. */
  @Test
  void selfBleuScoresEachOutputAgainstTheOthers() {
    double expected = 100 * Math.pow(4.0 / 5 * 3 / 4 * 2 / 3 / 2, 0.25);
    assertEquals(expected, measure("self_bleu", "x", "y", "a b c d e", "a b c d f"), 1e-9);
  }

  @Test
  void distinctIsTheShareOfRunsThatDiffer() {
    assertEquals(50, measure("distinct_2", "x", "y", "a b a b a"));
  }

  @Test
  void noOutputCountsAsACopy() {
    assertEquals(100, measure("copy_rate", "a b", "c"));
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of("a", "b", "The", "3.5", "x-ray")
        .list()
        .ofMinSize(4)
        .ofMaxSize(12)
        .map(words -> String.join(" ", words));
  }

  @Property(seed = "1", tries = 100)
  void aReferenceScoresFullAndRougeIsSymmetric(
      @ForAll("texts") String one, @ForAll("texts") String other) {
    assertEquals(100, measure("bleu", other, one, one), 1e-9);
    for (String rouge : List.of("rouge_1", "rouge_2", "rouge_l")) {
      assertEquals(measure(rouge, "x", one, other), measure(rouge, "x", other, one), 1e-9);
    }
  }
}
