package dev.reword.edits;

import dev.reword.generate.Generator.Sample;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * One sample's edits, as they are rounded again and again. Its luck is drawn once, so a choice
 * changes only when the network's scores do, and the steps settle on one consistent script.
 */
final class Script {
  /** Keeping a word counts against a script only below this log probability: an edit was due. */
  private static final double USUAL_KEEP = -1.5;

  /** Below this, a word is kept only if none of its edits may be made. */
  private static final double LEAST_KEEP = -2.2;

  /** Editing counts against a script only if a place's edits are together less likely than this. */
  private static final double USUAL_CHANGE = -0.6;

  /** An edit with these log odds was made nearly wherever it fitted, in several sources. */
  private static final double TAUGHT = 1.5;

  /** The first choice of every place. */
  private static final int KEEP = 0;

  private final Offer offer;
  private final double[] luck;
  private final int[] choices;
  private double fitness;

  /** A text, and its shortlisted edits for each place. */
  static final class Offer {
    private final EditSource source;
    private final Taste taste;
    private final int width;
    private final Edit[] edits;
    private final double[] biases;
    private final double[] stakes;
    private final BitSet taught = new BitSet();
    private final boolean[] closing;
    private final int places;

    /** Reads one text's part of a shortlist [B, L, width]. */
    Offer(EditSource source, EditTable table, Taste taste, long[] shortlist, int text, int width) {
      this.source = source;
      this.taste = taste;
      this.width = width;
      places = source.ids().length + 2;
      closing = new boolean[places];
      for (int place = 0; place < places; place++) {
        closing[place] = source.closesAt(place);
      }
      edits = new Edit[places * width];
      biases = new double[edits.length];
      stakes = new double[edits.length];
      for (int cell = 0; cell < edits.length; cell++) {
        int id = (int) shortlist[text * edits.length + cell];
        edits[cell] = table.edit(id);
        stakes[cell] = taste.stake(edits[cell], source);
        taught.set(cell, table.logOdds(id) >= TAUGHT);
        biases[cell] =
            id == EditTable.NONE
                ? Double.NEGATIVE_INFINITY
                : taste.bias(edits[cell], source.removedBy(edits[cell], cell / width));
      }
    }
  }

  Script(Offer offer, RandomGenerator random) {
    this.offer = offer;
    choices = new int[offer.places];
    luck = new double[offer.edits.length];
    for (int cell = 0; cell < luck.length; cell++) {
      double drawn = -offer.taste.temperature() * StrictMath.log(random.nextExponential());
      // A closing mark is no matter of taste: it follows from the edits before it.
      boolean follows = offer.closing[cell / offer.width];
      luck[cell] = !follows ? drawn : cell % offer.width == KEEP ? offer.taste.boldness() : 0;
    }
  }

  /**
   * Chooses afresh at every place, and tells whether anything changed.
   *
   * @param scores log probabilities, of which a place's begin at {@code first + place × stride}
   */
  boolean round(float[] scores, int first, int stride) {
    boolean changed = false;
    fitness = 0;
    int reached = 0;
    for (int place = 0; place < choices.length; place++) {
      int choice = KEEP;
      if (place == reached) {
        choice = choose(scores, first + place * stride, place);
        reached += offer.edits[place * offer.width + choice].advance();
      }
      changed |= choices[place] != choice;
      choices[place] = choice;
    }
    return changed;
  }

  /**
   * Returns a place's choice, and lowers the script's fitness by its doubt. An edit is not doubted
   * for being one of many good ones, as it would be if its own probability were the measure.
   */
  private int choose(float[] scores, int at, int place) {
    float keeping = scores[at + KEEP];
    int choice = KEEP;
    double doubt = Math.max(0, USUAL_KEEP - keeping);
    double best =
        keeping < LEAST_KEEP ? Double.NEGATIVE_INFINITY : keeping + luck[place * offer.width];
    float likeliest = Float.NEGATIVE_INFINITY;
    for (int option = KEEP + 1; option < offer.width; option++) {
      likeliest = Math.max(likeliest, scores[at + option]);
    }
    double placeDoubt = Math.max(0, USUAL_CHANGE - StrictMath.log(-StrictMath.expm1(keeping)));
    for (int option = KEEP + 1; option < offer.width; option++) {
      int cell = place * offer.width + option;
      double score = scores[at + option] + offer.biases[cell] + luck[cell];
      double own = offer.stakes[cell] * (placeDoubt + likeliest - scores[at + option]);
      if (score > best && own <= -offer.taste.floor()) {
        best = score;
        choice = option;
        doubt = own;
      }
    }
    fitness -= doubt;
    return choice;
  }

  /** Returns each place's choice among its shortlist. */
  int[] choices() {
    return choices;
  }

  /** Spells the sample. Its score is 0 if none of its choices is in doubt. */
  Sample result(double penalty) {
    List<Edit> edits = new ArrayList<>();
    boolean taught = false;
    for (int place = 0; place < choices.length; place++) {
      int cell = place * offer.width + choices[place];
      edits.add(offer.edits[cell]);
      taught |= offer.taught.get(cell);
    }
    return new Sample(offer.source.edited(edits), fitness - penalty, List.of(), List.of(), taught);
  }
}
