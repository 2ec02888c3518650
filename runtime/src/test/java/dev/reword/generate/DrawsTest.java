package dev.reword.generate;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.reword.generate.Generator.Sample;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DrawsTest {
  @Test
  void minimumBayesRiskPicksTheMostTypicalSample() {
    var samples =
        Stream.of(
                "Why is rice white?",
                "How do I boil rice?",
                "How do I cook rice?",
                "How can I cook rice?")
            .map(text -> new Sample(text, 0, List.of(), List.of()))
            .toList();
    assertEquals("How do I cook rice?", Draws.consensus(samples).text());
  }
}
