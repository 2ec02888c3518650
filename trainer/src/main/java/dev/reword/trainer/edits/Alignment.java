package dev.reword.trainer.edits;

import dev.reword.edits.Edit;
import dev.reword.edits.EditTable;
import dev.reword.edits.EditTokenizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The likeliest script that turns a source into a target, as far as a table's edits can. */
final class Alignment {
  /** The choice at a place that an edit before it has used up. */
  static final int COVERED = -1;

  /** The choice at a place where the target differs in a way that the table lacks. */
  static final int UNKNOWN = -2;

  /** The cost of passing over a word of either side. No edit costs as much. */
  private static final float SKIP = 9;

  private static final int SKIP_SOURCE = -1;
  private static final int SKIP_TARGET = -2;

  private final EditTable table;
  private final List<Integer> places;
  private final int[][] candidates;
  private final int[] target;
  private final float[][] costs;
  private final int[][] moves;
  private final int[] choices;
  private boolean whole = true;

  /** Aligns with the target as it is, and with each way of moving one of its ends back. */
  static Alignment of(
      EditTokenizer tokenizer, List<Integer> places, int[][] candidates, List<Integer> target) {
    return readings(tokenizer, places, target).stream()
        .map(reading -> new Alignment(tokenizer.table(), places, candidates, reading))
        .min(Comparator.comparingDouble(alignment -> alignment.costs[0][0]))
        .orElseThrow();
  }

  private static List<List<Integer>> readings(
      EditTokenizer tokenizer, List<Integer> places, List<Integer> target) {
    List<List<Integer>> readings = new ArrayList<>(List.of(target));
    int comma = tokenizer.words().id(",");
    int end = target.size();
    while (end > 0 && tokenizer.closes(target.get(end - 1))) {
      end--;
    }
    for (int cut = 1; cut < end && !target.get(0).equals(places.get(1)); cut++) {
      if (target.get(cut) == comma && places.contains(target.get(0))) {
        readings.add(movedBack(target, cut, cut + 1, end, Edit.TO_FRONT));
      } else if (places.contains(comma) && target.get(cut).equals(places.get(1))) {
        readings.add(movedBack(target, cut, cut, end, Edit.TO_END));
      }
    }
    return readings;
  }

  private static List<Integer> movedBack(List<Integer> text, int cut, int from, int end, int sign) {
    List<Integer> moved = new ArrayList<>(text.subList(from, end));
    moved.add(sign);
    moved.addAll(text.subList(0, cut));
    moved.addAll(text.subList(end, text.size()));
    return moved;
  }

  private Alignment(
      EditTable table, List<Integer> places, int[][] candidates, List<Integer> target) {
    this.table = table;
    this.places = places;
    this.candidates = candidates;
    this.target = target.stream().mapToInt(id -> id).toArray();
    costs = new float[places.size() + 1][target.size() + 1];
    moves = new int[places.size() + 1][target.size() + 1];
    Arrays.stream(costs).forEach(row -> Arrays.fill(row, Float.POSITIVE_INFINITY));
    costs[places.size()][target.size()] = 0;
    for (int place = places.size() - 1; place >= 0; place--) {
      fill(place);
    }
    choices = new int[places.size()];
    trace();
  }

  /** Finds the cheapest way to write the target from each word on, with the places from one on. */
  private void fill(int place) {
    for (int choice = 0; choice < EditTable.CANDIDATES; choice++) {
      int id = candidates[place][choice];
      if (id == EditTable.NONE) {
        break;
      }
      int[] words = written(table.edit(id), place);
      float[] after = costs[place + table.edit(id).advance()];
      float cost =
          id == EditTable.KEEP ? 0 : Math.min(Math.max(1, 1 - table.logOdds(id)), SKIP - 1);
      for (int at = 0, end = words.length; end <= target.length; at++, end++) {
        if (Arrays.equals(words, 0, words.length, target, at, end)) {
          offer(place, at, choice, cost + after[end]);
        }
      }
    }
    for (int at = target.length; at >= 0; at--) {
      if (at < target.length) {
        boolean isSign = target[at] < 0;
        offer(place, at, SKIP_TARGET, (isSign ? 100 * SKIP : SKIP) + costs[place][at + 1]);
      }
      offer(place, at, SKIP_SOURCE, SKIP + costs[place + 1][at]);
    }
  }

  private void offer(int place, int at, int move, float cost) {
    if (cost < costs[place][at]) {
      costs[place][at] = cost;
      moves[place][at] = move;
    }
  }

  /** Returns the words that an edit leaves at a place: its own, and the place's if that stays. */
  private int[] written(Edit edit, int place) {
    List<Integer> own = edit.writtenAt(places, place);
    boolean stays = edit.span() == 0 && place > 0 && place < places.size() - 1;
    int[] words = new int[own.size() + (stays ? 1 : 0)];
    Arrays.setAll(words, i -> i < own.size() ? own.get(i) : places.get(place));
    return words;
  }

  /** A deletion beside unknown words is half of a replacement, so it is unknown too. */
  private void trace() {
    Arrays.fill(choices, COVERED);
    int deletion = -1;
    int at = 0;
    for (int place = 0; place < places.size(); ) {
      int move = moves[place][at];
      if (move < 0) {
        whole = false;
        choices[place] = UNKNOWN;
        choices[deletion < 0 ? place : deletion] = UNKNOWN;
        place += move == SKIP_SOURCE ? 1 : 0;
        at += move == SKIP_TARGET ? 1 : 0;
      } else {
        Edit edit = table.edit(candidates[place][move]);
        boolean afterUnknown = place > 0 && choices[place - 1] == UNKNOWN && edit.onlyDeletes();
        choices[place] = choices[place] == UNKNOWN || afterUnknown ? UNKNOWN : move;
        deletion = edit.onlyDeletes() ? place : -1;
        at += written(edit, place).length;
        place += edit.advance();
      }
    }
  }

  /** Returns, for each place, its candidate's number, {@link #COVERED} or {@link #UNKNOWN}. */
  int[] choices() {
    return choices;
  }

  /** Tells whether the script gives exactly the target. */
  boolean isWhole() {
    return whole;
  }
}
