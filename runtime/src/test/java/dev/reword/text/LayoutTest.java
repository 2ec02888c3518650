package dev.reword.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.reword.text.Words.Word;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayoutTest {
  private static List<Word> words(String text) {
    return new KeptSpans(List.of()).split(text);
  }

  private static List<String> texts(List<Span> spans, String text) {
    return spans.stream().map(span -> span.of(text)).toList();
  }

  private static List<String> sentences(String text) {
    return texts(Layout.sentences(words(text), new Span(0, text.length()), text), text);
  }

  @Test
  void proseLeavesOutMarksCodeAndTables() {
    String text =
        "## Title \r\n\n  - [x] done\n> 12) step\n```sh\nrun it\n```\n| a | b |\n-5 is cold";
    assertEquals(List.of("Title", "done", "step", "-5 is cold"), texts(Layout.prose(text), text));
  }

  @Test
  void sentencesEndAtMarksButNotAtAbbreviations() {
    assertEquals(
        List.of(
            "Dr. Lee left the U.S. at 3.30.",
            "Did she say \"stop.\"",
            "Run `a. B` now!",
            "ok then"),
        sentences("Dr. Lee left the U.S. at 3.30. Did she say \"stop.\"  Run `a. B` now! ok then"));
  }

  @Test
  void clausesEndAtCommasOutsideKeptSpans() {
    String text = "On March 5, 2024, we left; it rained";
    assertEquals(
        List.of("On March 5, 2024,", "we left;", "it rained"),
        texts(Layout.clauses(words(text), new Span(0, text.length())), text));
  }
}
