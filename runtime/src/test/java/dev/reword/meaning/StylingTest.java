package dev.reword.meaning;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.reword.text.KeptSpans;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StylingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          how do i cook rice   | How can I cook rice?   | how can i cook rice
          Please call me!      | Call me please?        | Call me please!
          if it rains,         | If it is raining?      | if it is raining,
          Is it in the U.S.?   | Is that in the U.S.?   | Is that in the U.S.?
          In the U.S. it is.   | It is in the U.S.      | It is in the U.S.
          """)
  void aSampleIsTypedLikeItsOriginal(String text, String sample, String expected) {
    var styling = new Styling(new KeptSpans(List.of()).split(text), Original.Kind.REWRITTEN);
    assertEquals(expected, styling.apply(sample));
  }
}
