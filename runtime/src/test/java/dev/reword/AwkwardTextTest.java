package dev.reword;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The faults that users find in other paraphrasers, against every shipped model. */
class AwkwardTextTest {
  /** What stands between « and » must stand in every output. */
  private static final List<String> MARKED =
      """
      Can you send «$3,120.50» to me before «14/03/2031»?
      How can I buy «2 kg» of rice for «{guest_name}» and «%d» friends?
      I need to know why «https://example.net/x?y=2» is so slow.
      What is the best way to write to «ann@example.org» about «SKU-99A»?
      How do I get from «Ljubljana» to «Reykjavík» by «SAS»?
      What is the best way to say «猫» or «🐈» to a child?
      «> 1. »How can I make «<i>»my title«</i>» look bigger?
      How do I run «`git gc --prune`» if I need more space?
      Why does «[SEP]» show up in my answer all the time?
      How can I buy «metoprolol» in the «U.K.» as a visitor?
      Why do I «never» get the mail that I want?
      How can I move money «from checking» «to savings»?
      We purchased approximately «40» tickets for «{guest_name}» last week.
      The file «`notes.txt`» contains numerous errors, but it still opens.
      """
          .lines()
          .toList();

  private static final Options DEFAULTS = Options.builder().build();

  @ParameterizedTest
  @MethodSource("dev.reword.bundle.Bundle#generators")
  void whatMustStayStaysInEveryOutput(String model) {
    try (Reword reword = Reword.load(model)) {
      List<Result> results =
          reword.generate(MARKED.stream().map(t -> t.replaceAll("[«»]", "")).toList(), DEFAULTS);
      for (int i = 0; i < results.size(); i++) {
        String[] parts = MARKED.get(i).split("[«»]");
        for (String output : results.get(i).texts()) {
          assertFalse(output.equalsIgnoreCase(results.get(i).input()));
          assertFalse(output.matches(".*\\[(UNK|PAD|KEEP|ANY|COPY).*"), output);
          for (int part = 1; part < parts.length; part += 2) {
            assertTrue(output.contains(parts[part]), output + " lacks " + parts[part]);
          }
        }
      }
      long reworded = results.stream().filter(result -> !result.outputs().isEmpty()).count();
      assertTrue(reworded >= (model.equals("paraphrase-en") ? 13 : 3), "reworded " + reworded);
    }
  }

  @ParameterizedTest
  @MethodSource("dev.reword.bundle.Bundle#generators")
  void whatIsNoEnglishSentenceGetsANoteAndNoOutput(String model) {
    try (Reword reword = Reword.load(model)) {
      for (Result result :
          reword.generate(
              Arrays.asList("", "Hello!", "Où est la gare la plus proche ?"), DEFAULTS)) {
        assertEquals(List.of(), result.texts());
        assertTrue(result.note().isPresent());
      }
    }
  }
}
