package dev.reword.edits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.reword.edits.Script.Offer;
import dev.reword.generate.Generator.Sample;
import dev.reword.text.KeptSpans;
import dev.reword.text.WordTokenizer;
import dev.reword.text.Words;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptTest {
  private static final String WORDS =
      "[PAD] ? . , I a an if it rains stay buy purchase apple big enormous please not now and [UNK] "
          + "[KEEP] ".repeat(WordTokenizer.PLACEHOLDERS).strip();

  /** The edits have the ids 2 to 11. */
  private static final String EDITS =
      """
      buy\t1\tpurchase\t-1.0
      big\t1\tenormous\t-2.0
      [START]\t0\tplease\t-1.0
      [END]\t0\tnow\t-1.0
      \t0\t[TO-FRONT]\t-5.0
      ,\t1\t[TO-END]\t-3.0
      \t2\t\t-4.0
      a big\t2\ta\t-4.0
      [ANY] and [ANY]\t3\t[COPY-2] and [COPY-0]\t-1.0
      and\t1\t.\t-2.0
      """;

  private static final byte[] FILE = (WORDS.replace(' ', '\n') + "\n\n" + EDITS).getBytes(UTF_8);
  private static final EditTokenizer TOKENIZER = new EditTokenizer(FILE);

  /** Rounds a script in which one edit is likeliest at one place, and keeping everywhere else. */
  private static String edit(String text, int id, int place, boolean simplifies, String... keep) {
    EditSource source = TOKENIZER.encode(new KeptSpans(List.of(keep)).split(text));
    int[][] candidates = TOKENIZER.table().candidates(TOKENIZER.places(source.ids()));
    long[] shortlist =
        Arrays.stream(candidates).flatMapToInt(Arrays::stream).asLongStream().toArray();
    float[] scores = new float[shortlist.length];
    for (int cell = 0; cell < scores.length; cell++) {
      boolean wanted = shortlist[cell] == id && cell / EditTable.CANDIDATES == place;
      scores[cell] = wanted ? -0.1f : shortlist[cell] == EditTable.KEEP ? -1 : -9;
    }
    Taste taste = new Taste(0, 0, -4, 0, simplifies, List.of(keep));
    Offer offer = new Offer(source, TOKENIZER.table(), taste, shortlist, 0, EditTable.CANDIDATES);
    Script script = new Script(offer, new SplittableRandom(1));
    script.round(scores, 0, EditTable.CANDIDATES);
    assertFalse(script.round(scores, 0, EditTable.CANDIDATES), "the same scores change nothing");
    return script.result(0).text();
  }

  /** Rounds a script whose only choice is between keeping and one edit, at these probabilities. */
  private static Sample offered(
      String text, int id, int place, double keep, double edit, Taste taste) {
    EditSource source = TOKENIZER.encode(Words.split(text));
    long[] shortlist = new long[2 * source.places().size()];
    float[] scores = new float[shortlist.length];
    for (int cell = 1; cell < scores.length; cell += 2) {
      shortlist[cell] = EditTable.NONE;
      scores[cell] = -99;
    }
    shortlist[2 * place + 1] = id;
    scores[2 * place] = (float) Math.log(keep);
    scores[2 * place + 1] = (float) Math.log(edit);
    Offer offer = new Offer(source, TOKENIZER.table(), taste, shortlist, 0, 2);
    Script script = new Script(offer, new SplittableRandom(1));
    script.round(scores, 0, 2);
    return script.result(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Buy an apple.          | 2 | 1 | Purchase an apple.
          Buy a big apple.       | 3 | 3 | Buy an enormous apple.
          Buy a big apple.       | 9 | 2 | Buy an apple.
          Buy an apple.          | 4 | 0 | Please buy an apple.
          Buy an apple           | 5 | 4 | Buy an apple now
          Stay if it rains.      | 6 | 2 | If it rains, stay.
          If it rains, I stay.   | 7 | 4 | I stay if it rains.
          Buy a big apple.       | 2 | 2 | Buy a big apple.
          Buy figs and {fruit}.  | 10 | 2 | Buy {fruit} and figs.
          Buy an apple and pear. | 10 | 3 | Buy a pear and apple.
          Buy {one} and {two}.   | 10 | 2 | Buy {one} and {two}.
          Buy it and not now.    | 10 | 2 | Buy it and not now.
          Buy it, and stay.      | 10 | 3 | Buy it, and stay.
          If it rains, abscond.  | 7 | 4 | Abscond if it rains.
          """)
  void makesAnEditWhereItFits(String text, int id, int place, String expected) {
    assertEquals(expected, edit(text, id, place, false));
  }

  @ParameterizedTest
  @CsvSource({
    "0.4, 0.3, Purchase it., 0",
    "0.8, 0.1, Purchase it., -1.01",
    "0.98, 0.01, Buy it., 0"
  })
  void anEditIsDoubtedWhereItsPlaceSeldomChanges(
      double keep, double edit, String expected, double score) {
    Taste taste = new Taste(9, 0, -2, 0, false, List.of());
    Sample sample = offered("Buy it.", 2, 1, keep, edit, taste);
    assertEquals(expected, sample.text());
    assertEquals(score, sample.logProbability(), 0.01);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2  | 1 | 0.02 | true  | Purchase it now and stay.
          11 | 4 | 0.02 | true  | Buy it now and stay.
          11 | 4 | 0.1  | true  | Buy it now. Stay.
          11 | 4 | 0.02 | false | Buy it now. Stay.
          """)
  void aSimplifierMustBeSurerOfASplitThanOfAWord(
      int id, int place, double probability, boolean simplifies, String expected) {
    Taste taste = new Taste(9, 0, -4, 0, simplifies, List.of());
    Sample sample = offered("Buy it now and stay.", id, place, 1 - probability, probability, taste);
    assertEquals(expected, sample.text());
  }

  @Test
  void onlyASimplifierDeletesWordsThatNoEditNames() {
    assertEquals("Buy it in Oslo now.", edit("Buy it in Oslo now.", 8, 3, false));
    assertEquals("Buy it now.", edit("Buy it in Oslo now.", 8, 3, true));
    assertEquals("Buy it now.", edit("Buy it in May now.", 8, 3, true));
  }

  @Test
  void notEvenASimplifierDeletesANegationAHedgeAPlaceholderOrATermToKeep() {
    assertEquals("Buy it, not now.", edit("Buy it, not now.", 8, 3, true));
    assertEquals("Buy it, perhaps now.", edit("Buy it, perhaps now.", 8, 3, true));
    assertEquals("Buy it in {city} now.", edit("Buy it in {city} now.", 8, 3, true));
    assertEquals("Buy it in Oslo now.", edit("Buy it in Oslo now.", 8, 3, true, "oslo"));
    assertEquals("Buy an apple.", edit("Buy an apple.", 2, 1, true, "buy"));
  }

  @Test
  void anExtendedFileKeepsEveryId() {
    Edit swap = Edit.replacing(List.of(TOKENIZER.words().id("stay")), List.of(1));
    EditTokenizer grown =
        new EditTokenizer(
            TOKENIZER.extended(List.of("pear"), List.of(new EditTable.Entry(swap, -2))));
    assertEquals(TOKENIZER.table().learned(), grown.table().learned().subList(0, 10));
    assertEquals(swap, grown.table().edit(12));
    assertEquals(TOKENIZER.size(), grown.words().id("Pear"));
    assertTrue(new String(TOKENIZER.extended(List.of(), List.of()), UTF_8).endsWith(EDITS));
  }
}
