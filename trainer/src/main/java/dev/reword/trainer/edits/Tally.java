package dev.reword.trainer.edits;

import dev.reword.edits.EditTable;
import dev.reword.edits.EditTokenizer;
import dev.reword.trainer.data.Examples.Example;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Counts, by id, where a table's edits fit some sources, and where their targets make them. */
final class Tally {
  final int[] fits;
  final int[] made;
  final int[] passedOver;
  final int[] usedIn;
  private final EditTokenizer tokenizer;

  Tally(EditTokenizer tokenizer) {
    this.tokenizer = tokenizer;
    int size = tokenizer.table().size();
    fits = new int[size];
    made = new int[size];
    passedOver = new int[size];
    usedIn = new int[size];
  }

  /** Counts the edits whose words stand in a source. */
  void fit(Example example) {
    List<Integer> places = tokenizer.places(example.source());
    for (int at = 0; at < places.size(); at++) {
      tokenizer.table().named(places, at).forEach(id -> fits[id]++);
    }
  }

  /** Counts the choices of the scripts that give a source's targets. */
  void align(Example example) {
    List<Integer> places = tokenizer.places(example.source());
    int[][] candidates = tokenizer.table().candidates(places);
    Set<Integer> used = new HashSet<>();
    for (int[] target : example.allTargets()) {
      int[] choices =
          Alignment.of(tokenizer, places, candidates, tokenizer.plain(target)).choices();
      for (int place = 0; place < choices.length; place++) {
        if (choices[place] > 0) {
          made[candidates[place][choices[place]]]++;
          used.add(candidates[place][choices[place]]);
        }
        for (int i = 1; choices[place] == 0 && i < EditTable.CANDIDATES; i++) {
          passedOver[candidates[place][i]]++;
        }
      }
    }
    used.forEach(id -> usedIn[id]++);
  }

  void add(Tally other) {
    for (int id = 0; id < fits.length; id++) {
      fits[id] += other.fits[id];
      made[id] += other.made[id];
      passedOver[id] += other.passedOver[id];
      usedIn[id] += other.usedIn[id];
    }
  }
}
