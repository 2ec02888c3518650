package dev.reword.trainer.edits;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.reword.edits.EditTokenizer;
import dev.reword.trainer.data.Pair;
import dev.reword.trainer.data.WordList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LoosePairsTest {
  private final List<String> log = new ArrayList<>();

  /** Makes a pair for each letter in a range, which stands in for the sign ~. */
  private static List<Pair> pairs(char first, char last, String source, String target) {
    return IntStream.rangeClosed(first, last)
        .mapToObj(Character::toString)
        .map(letter -> new Pair(source.replace("~", letter), target.replace("~", letter)))
        .toList();
  }

  private List<Pair> tightened(List<Pair> pairs) {
    var model = new EditTokenizer(WordList.build(pairs, List.of()));
    return LoosePairs.tightened(pairs, model, EditDesign.USUAL, log::add);
  }

  @Test
  void closePairsStayAsTheyAreWithTheirRareEdits() {
    List<Pair> pairs = new ArrayList<>(pairs('a', 'w', "We shut w~ doors.", "We close w~ doors."));
    pairs.addAll(pairs('x', 'z', "We shut w~ doors.", "We close w~ gates."));
    pairs.add(new Pair("We shut old doors.", "Old doors were shut by us."));
    assertEquals(pairs, tightened(pairs));
    assertEquals(List.of(), log);
  }

  @Test
  void loosePairsKeepOnlyTheWordingsThatRecurOften() {
    List<Pair> pairs = new ArrayList<>(pairs('a', 'w', "We shut big w~.", "We close big q~."));
    pairs.addAll(pairs('x', 'z', "We shut big w~.", "We close big q~ today."));
    assertEquals(pairs('a', 'z', "We shut big w~.", "We close big w~."), tightened(pairs));
    assertEquals(1, log.size());
  }

  @Test
  void aDoubtfulEditGoesWhereItTouchesOtherChanges() {
    List<Pair> pairs = new ArrayList<>(pairs('a', 'p', "We shut big w~.", "We shut big q~."));
    pairs.addAll(pairs('q', 'y', "We shut big w~.", "We close big q~."));
    pairs.add(new Pair("We shut big wz.", "Doors close big wz."));
    List<Pair> expected = new ArrayList<>(pairs('a', 'p', "We shut big w~.", "We shut big w~."));
    expected.addAll(pairs('q', 'y', "We shut big w~.", "We close big w~."));
    expected.add(new Pair("We shut big wz.", "We shut big wz."));
    assertEquals(expected, tightened(pairs));
  }
}
