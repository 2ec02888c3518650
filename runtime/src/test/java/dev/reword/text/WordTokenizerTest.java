package dev.reword.text;

import static dev.reword.text.ToyWords.TOKENIZER;
import static dev.reword.text.ToyWords.source;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.reword.text.Source.Role;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordTokenizerTest {
  /** In the rewording, a digit stands for the source token at that place. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          How do I cook rice?          | what 's the way to cook rice ? | What's the way to cook rice?
          Cook rice in India           | how can i cook rice in 3       | How can I cook rice in India
          iPhone is what?              | what is 0 ?                    | What is iPhone?
          what is iPhone?              | 2 is what ?                    | iPhone is what?
          Is Tromsø in INDIA?          | in 3 , is 1 ?                  | In INDIA, is Tromsø?
          What’s $1,249.90 in rice?    | what 's 2 ?                    | What’s $1,249.90?
          HOW DO I COOK THE RICE?      | how can i cook rice ?          | HOW CAN I COOK RICE?
          How To Cook The Rice         | how can i cook rice            | How Can I Cook Rice
          cook rice                    | how to " cook " rice .         | How to "cook" rice.
          Is the Apple an apple?       | is an apple the 2 ?            | Is an apple the Apple?
          Is the apple rice?           | is a apple an rice ?           | Is an apple a rice?
          """)
  void spellsARewordingNormally(String text, String rewording, String expected) {
    Source source = source(text);
    int[] ids =
        Arrays.stream(rewording.split(" "))
            .mapToInt(
                word ->
                    word.matches("\\d")
                        ? source.ids()[Integer.parseInt(word)]
                        : source.encode("x" + (word.equals("'s") ? "" : " ") + word)[1])
            .toArray();
    assertEquals(expected, source.decode(ids));
  }

  @Test
  void namesRareWordsAndNegationsAreKept() {
    Source source = source("Do not cook aspirin in Oslo");
    assertEquals(
        List.of(Role.LIGHT, Role.KEPT, Role.CONTENT, Role.KEPT, Role.LIGHT, Role.KEPT),
        Arrays.stream(source.ids()).mapToObj(source::role).toList());
  }

  @Test
  void aTargetSharesItsSourcesPlaceholdersAndCannotInventOthers() {
    Source source = TOKENIZER.encode("Quinoa in 2016");
    int[] target = source.encode("2016 quinoa India");
    assertEquals(source.ids()[2], target[0]);
    assertEquals(source.ids()[0], target[1]);
    assertEquals(Role.BARRED, source.role(target[2]));
  }

  @Test
  void aSpecialTokenThatIsTypedInIsJustText() {
    Source source = source("What is [PAD] in [UNK]?");
    assertNotEquals(TOKENIZER.pad(), source.ids()[2]);
    assertEquals("What is [PAD] in [UNK]?", source.decode(source.ids()));
  }
}
