package dev.reword;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.reword.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a caller gets from the shipped model. */
class RewordTest {
  private static final Reword MODEL = Reword.load("qqp-diffusion", 2);
  private static final Options DEFAULTS = Options.builder().build();
  private static final List<String> QUESTIONS = questions();

  private static List<String> questions() {
    List<String> questions = new ArrayList<>();
    for (String opening : List.of("How do I", "What is the best way to", "Where can I")) {
      for (String task :
          List.of("learn to swim", "sell an old bike", "find a quiet flat in Lisbon")) {
        questions.add(opening + " " + task + "?");
        questions.add(opening + " " + task + " this summer?");
      }
    }
    return questions;
  }

  private static Options.Builder raw() {
    return Options.builder().raw(true);
  }

  @Test
  void givesDistinctCloseRewordings() {
    String text = "What is the best way to learn to cook?";
    Result result = MODEL.generate(text, DEFAULTS);
    assertEquals(5, result.texts().stream().map(Words::letters).distinct().count());
    assertEquals(Optional.empty(), result.note());
    for (Output output : result.outputs()) {
      assertFalse(output.text().equalsIgnoreCase(text));
      assertTrue(output.text().matches("[A-Z].*\\bcook.*\\w?\\?"), output.text());
      assertTrue(output.similarity().orElseThrow() >= 0.85);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aTextsOutputsIgnoreItsBatchItsPlaceAndTheThreads(boolean raw) {
    Options options = Options.builder().raw(raw).count(2).seed(7).build();
    List<Result> together = MODEL.generate(QUESTIONS, options);
    assertEquals(together, QUESTIONS.stream().map(text -> MODEL.generate(text, options)).toList());
    List<String> backwards = new ArrayList<>(QUESTIONS);
    Collections.reverse(backwards);
    try (Reword single = Reword.load("qqp-diffusion", 1)) {
      List<Result> results = new ArrayList<>(single.generate(backwards, options));
      Collections.reverse(results);
      assertEquals(together, results);
    }
  }

  @Test
  void anotherSeedGivesMostTextsOtherOutputs() {
    List<Result> one = MODEL.generate(QUESTIONS, raw().seed(1).build());
    List<Result> two = MODEL.generate(QUESTIONS, raw().seed(2).build());
    long changed =
        IntStream.range(0, one.size()).filter(i -> !one.get(i).equals(two.get(i))).count();
    assertTrue(changed > one.size() / 2);
  }

  @Test
  void rawGivesExactlyTheCountWithEveryKindOfSampling() {
    for (Options.Builder options :
        List.of(
            raw().steps(1),
            raw().steps(6).spacing(Spacing.EVEN).stopAt(1800),
            raw().steps(8).stopWhenStable(true),
            raw().mbr(7))) {
      Result result = MODEL.generate("How do I learn to swim?", options.count(4).build());
      assertEquals(4, result.outputs().size());
      assertTrue(result.outputs().stream().allMatch(output -> output.similarity().isEmpty()));
      assertTrue(
          result.texts().stream().allMatch(text -> text.contains("swim")), result.toString());
    }
  }

  @Test
  void textsThatCannotBeRewordedGetANoteEach() {
    List<String> texts =
        List.of("", " \n", "Thanks!", "Wo ist hier der nächste Bahnhof?", "```\nls\n```");
    List<Result> results = MODEL.generate(texts, DEFAULTS);
    assertEquals(texts, results.stream().map(Result::input).toList());
    assertTrue(results.stream().allMatch(result -> result.outputs().isEmpty()));
    assertEquals(
        List.of(
            "the text is blank",
            "the text is blank",
            "too short to reword",
            "too few English words that the model knows",
            "the text has no prose"),
        results.stream().map(result -> result.note().orElseThrow()).toList());
  }

  @Test
  void longTextKeepsItsLayoutAndLosesNothing() {
    String endless = "It went on" + " and on".repeat(40) + ".";
    String text = "## How do I learn to swim?\r\n\r\n- " + endless + "  How can I sell my bike?\n";
    Result result = MODEL.generate(text, DEFAULTS);
    assertFalse(result.outputs().isEmpty());
    assertTrue(result.note().orElseThrow().contains("too long for the model"));
    for (String output : result.texts()) {
      assertTrue(output.matches("## .*swim.*\\?\r\n\r\n- " + endless + "  .*bike.*\\?\n"), output);
    }
  }

  @Test
  void aTextOfSixtyFourTokensIsSampledWhole() {
    String text = "How do I" + " read and write".repeat(20) + "?";
    Result result = MODEL.generate(text, raw().count(1).build());
    assertEquals(64, Words.split(text).size());
    assertEquals(1, result.outputs().size());
    assertEquals(Optional.empty(), result.note());
  }

  @Test
  void termsToKeepStand() {
    Options options = Options.builder().keep("best way").variety(1).build();
    List<String> outputs =
        MODEL.generate("What is the best way to learn to swim?", options).texts();
    assertFalse(outputs.isEmpty());
    assertTrue(outputs.stream().allMatch(text -> text.contains("best way")), outputs.toString());
  }

  @Provide
  Arbitrary<String> spans() {
    Arbitrary<String> word =
        Arbitraries.strings().withCharRange('a', 'z').ofMinLength(2).ofMaxLength(8);
    Arbitrary<String> form =
        Arbitraries.of(
            "{~}",
            "{{ ~ }}",
            "%(~)s",
            "<~>",
            "`~ -x`",
            "~@example.com",
            "/~/bin",
            "~-42",
            "Z~",
            "~🙂",
            "[~]",
            "~azepam");
    return word.flatMap(letters -> form.map(shape -> shape.replace("~", letters)));
  }

  @Property(seed = "1", tries = 30)
  void keptSpansStandInEveryOutput(@ForAll("spans") String first, @ForAll("spans") String second) {
    String text = "How can I send " + first + " to my friend at " + second + "?";
    List<String> outputs = MODEL.generate(text, Options.builder().count(3).build()).texts();
    assertFalse(outputs.isEmpty());
    for (String output : outputs) {
      assertTrue(output.contains(first) && output.contains(second), output);
    }
  }

  @Test
  void limitsAreRefused() {
    String huge = "a".repeat(Reword.MAX_TEXT_LENGTH + 1);
    var error =
        assertThrows(RewordException.class, () -> MODEL.generate(List.of("", huge), DEFAULTS));
    assertEquals("text 2 has 100001 characters, and the limit is 100000", error.getMessage());
    assertThrows(RewordException.class, () -> Options.builder().count(0));
    assertThrows(RewordException.class, () -> Options.builder().count(Options.MAX_COUNT + 1));
    assertThrows(RewordException.class, () -> Options.builder().variety(Double.NaN));
    assertThrows(RewordException.class, () -> Reword.load("qqp-diffusion", 0));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{", "[", "a.", "<a ", "\" ", "`", "*a ", "1 ", "A ", "(", "'", "- ", "\n", ".", "\uD83D"
      })
  void aLongestTextOfOneRepeatedMarkIsNoError(String mark) {
    String text = mark.repeat(Reword.MAX_TEXT_LENGTH / mark.length());
    assertEquals(List.of(), MODEL.generate(text, DEFAULTS).outputs());
  }
}
