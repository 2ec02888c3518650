package dev.reword.trainer.edits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.reword.edits.EditTokenizer;
import dev.reword.text.Source;
import dev.reword.trainer.data.Pair;
import dev.reword.trainer.data.WordList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TableLearnerTest {
  private static final List<Pair> PAIRS = pairs();
  private static final EditTokenizer LEARNED =
      learn(new EditTokenizer(WordList.build(PAIRS, List.of())));

  private static List<Pair> pairs() {
    List<Pair> pairs = new ArrayList<>();
    for (String thing :
        List.of("rice", "tea", "milk", "salt", "soap", "oil", "jam", "ink", "ice", "wax")) {
      Stream.of(
              "We buy ~.|We purchase ~.",
              "We like big ~.|We like large ~.",
              "How do we get ~?|What should we do to get ~?",
              "We sell ~ if it rains.|If it rains, we sell ~.",
              "We know the price of the ~.|We know the ~'s price.",
              "They use ~.|They make use of ~.",
              "They do need ~.|They need ~.",
              "We want ~.|We never want ~.",
              "They send ~ to Oslo.|They send ~ to Rome.")
          .map(pair -> pair.replace("~", thing).split("\\|"))
          .forEach(sides -> pairs.add(new Pair(sides[0], sides[1])));
    }
    pairs.add(new Pair("We buy big rice.", "We purchase large rice."));
    pairs.add(new Pair("We buy big tea.", "We purchase large tea."));
    pairs.add(new Pair("We like ink.", "We adore ink."));
    return pairs;
  }

  private static EditTokenizer learn(EditTokenizer from) {
    return learn(from, PAIRS);
  }

  private static EditTokenizer learn(EditTokenizer from, List<Pair> pairs) {
    return new EditTokenizer(
        from.extended(List.of(), TableLearner.learn(from, pairs, EditDesign.USUAL)));
  }

  private static List<String> edits(EditTokenizer tokenizer) {
    String file = new String(tokenizer.extended(List.of(), List.of()), UTF_8);
    return file.lines()
        .filter(line -> line.contains("\t"))
        .map(line -> line.replaceAll("\t\\d+\t(.*)\t.*", " > $1").strip())
        .sorted()
        .toList();
  }

  private static Alignment align(String text, String rewording) {
    Source source = LEARNED.encode(text);
    List<Integer> places = LEARNED.places(source.ids());
    return Alignment.of(
        LEARNED,
        places,
        LEARNED.table().candidates(places),
        LEARNED.plain(source.encode(rewording)));
  }

  /** Not among them: what was seen once, a name, a new negation, and two edits side by side. */
  @Test
  void learnsWholeEditsThatRecur() {
    assertEquals(
        List.of(
            "> [TO-FRONT]",
            "[ANY] of the [ANY] > [COPY-3] 's [COPY-0]",
            "big > large",
            "buy > purchase",
            "do >",
            "how do we > what should we do to",
            "use > make use of"),
        edits(LEARNED));
  }

  @Test
  void aCommonEditIsNotCrowdedOutByRareOnes() {
    List<Pair> pairs = new ArrayList<>();
    for (char first = 'a'; first <= 'z'; first++) {
      for (char second = 'a'; second <= 'z'; second++) {
        String text = "buy w" + first + second + " now";
        String opening = second < 'm' ? "q" + first + (char) ('a' + (second - 'a') / 2) : "please";
        pairs.add(new Pair(text, opening + " " + text));
      }
    }
    EditTokenizer learned = learn(new EditTokenizer(WordList.build(pairs, List.of())), pairs);
    assertTrue(edits(learned).contains("[START] > please"));
  }

  @Test
  void learnsNothingTwice() {
    assertEquals(edits(LEARNED), edits(learn(LEARNED)));
  }

  @Test
  void findsTheScriptOfANewPair() {
    Alignment script = align("How do we buy big jam?", "What should we do to purchase large jam?");
    assertTrue(script.isWhole());
    int covered = Alignment.COVERED;
    assertArrayEquals(new int[] {0, 1, covered, covered, 1, 1, 0, 0, 0}, script.choices());
  }

  @Test
  void marksWhatTheTableCannotSay() {
    Alignment script = align("We like big jam.", "We adore large jam.");
    assertFalse(script.isWhole());
    assertArrayEquals(new int[] {0, 0, Alignment.UNKNOWN, 1, 0, 0, 0}, script.choices());
  }
}
