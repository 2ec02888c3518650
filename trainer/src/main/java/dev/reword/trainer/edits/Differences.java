package dev.reword.trainer.edits;

import dev.reword.edits.Edit;
import dev.reword.edits.EditTable;
import dev.reword.text.Source.Role;
import dev.reword.text.WordTokenizer;
import dev.reword.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The edits that one pair suggests: the stretches where its two sides differ. */
final class Differences {
  /** Two stretches with at most this many function words between them may be one change. */
  private static final int MAX_GAP = 2;

  private final WordTokenizer words;
  private final List<Integer> source;
  private final List<Integer> target;
  private final Set<Edit> edits = new LinkedHashSet<>();

  /** Source places from {@code start} to {@code end} became the target's from and to. */
  private record Stretch(int start, int end, int from, int to) {}

  /** Both sides are given as places, with their start and end. */
  static Set<Edit> of(WordTokenizer words, List<Integer> source, List<Integer> target) {
    return new Differences(words, source, target).edits;
  }

  private Differences(WordTokenizer words, List<Integer> source, List<Integer> target) {
    this.words = words;
    this.source = source;
    this.target = target;
    List<Stretch> stretches = stretches();
    for (int i = 0; i < stretches.size(); i++) {
      Stretch one = stretches.get(i);
      suggest(one);
      for (Stretch last : stretches.subList(i, Math.min(i + 3, stretches.size()))) {
        if (one.start > 1 || last.end < source.size() - 2) { // else a whole clause has moved
          reorder(source.subList(one.start, last.end), target.subList(one.from, last.to));
        }
      }
      for (int j = i + 1; j < stretches.size() && isNear(stretches, j); j++) {
        name(new Stretch(one.start, stretches.get(j).end, one.from, stretches.get(j).to));
      }
    }
  }

  private boolean isNear(List<Stretch> stretches, int next) {
    Stretch before = stretches.get(next - 1);
    Stretch after = stretches.get(next);
    List<Integer> gap = source.subList(before.end, after.start);
    // "use" and "make use of", either way round, are one change too.
    boolean wraps =
        (before.start == before.end && after.start == after.end)
            || (before.from == before.to && after.from == after.to);
    return (wraps && gap.size() == 1)
        || (gap.size() <= MAX_GAP && gap.stream().noneMatch(this::isContent));
  }

  /** Returns what lies outside a longest common subsequence of the words. */
  private List<Stretch> stretches() {
    int lastPlace = source.size() - 1;
    int lastWord = target.size() - 1;
    int[][] common = new int[source.size()][target.size()];
    for (int i = lastPlace - 1; i > 0; i--) {
      for (int j = lastWord - 1; j > 0; j--) {
        common[i][j] =
            source.get(i).equals(target.get(j))
                ? common[i + 1][j + 1] + 1
                : Math.max(common[i + 1][j], common[i][j + 1]);
      }
    }
    List<Stretch> stretches = new ArrayList<>();
    for (int i = 1, j = 1; i <= lastPlace; i++, j++) {
      int start = i;
      int from = j;
      while (!source.get(i).equals(target.get(j))) {
        if (j == lastWord || (i < lastPlace && common[i + 1][j] >= common[i][j + 1])) {
          i++;
        } else {
          j++;
        }
      }
      if (i > start || j > from) {
        stretches.add(new Stretch(start, i, from, j));
      }
    }
    return stretches;
  }

  private void suggest(Stretch stretch) {
    int span = stretch.end - stretch.start;
    List<Integer> written = target.subList(stretch.from, stretch.to);
    if (span > 0) {
      name(stretch);
      if (written.isEmpty()) {
        edits.add(Edit.deleting(span));
      }
      for (int i = 0; span == written.size() && i < span; i++) {
        name(
            new Stretch(
                stretch.start + i, stretch.start + i + 1, stretch.from + i, stretch.from + i + 1));
      }
    } else if (stretch.start == 1) {
      add(new Edit(List.of(source.get(0)), 0, List.copyOf(written)), List.of());
    } else if (stretch.start == source.size() - 1) {
      add(new Edit(List.of(words.pad()), 0, List.copyOf(written)), List.of());
    } else {
      add(Edit.inserting(written), List.of());
      name(new Stretch(stretch.start - 1, stretch.end, stretch.from - 1, stretch.to));
      name(new Stretch(stretch.start, stretch.end + 1, stretch.from, stretch.to + 1));
    }
  }

  /** Where the same content words come in another order, each of them becomes a slot. */
  private void reorder(List<Integer> before, List<Integer> after) {
    List<Integer> slots = before.stream().filter(this::isContent).toList();
    List<Integer> copies = after.stream().filter(this::isContent).toList();
    if (!slots.isEmpty()
        && Math.max(before.size(), after.size()) <= EditTable.MAX_WORDS
        && slots.size() == copies.size()
        && Set.copyOf(slots).size() == slots.size()
        && copies.containsAll(slots)
        && !shared(before, after).equals(shared(after, before))) {
      edits.add(
          Edit.replacing(
              before.stream().map(id -> isContent(id) ? Edit.ANY : id).toList(),
              after.stream()
                  .map(id -> isContent(id) ? Edit.copyOf(before.indexOf(id)) : id)
                  .toList()));
    }
  }

  private boolean isContent(int id) {
    return words.role(id) != Role.LIGHT;
  }

  private static List<Integer> shared(List<Integer> these, List<Integer> those) {
    return these.stream().filter(those::contains).distinct().toList();
  }

  private void name(Stretch stretch) {
    List<Integer> removed = source.subList(stretch.start, stretch.end);
    List<Integer> written = target.subList(stretch.from, stretch.to);
    if (!removed.equals(written)) {
      add(Edit.replacing(removed, written), removed);
    }
  }

  /** No edit names a name or an unlisted word, nor adds or removes a negation. */
  private void add(Edit edit, List<Integer> removed) {
    if (Math.max(removed.size(), edit.written().size()) <= EditTable.MAX_WORDS
        && Stream.concat(removed.stream(), edit.written().stream()).allMatch(this::isOrdinary)
        && negations(removed) == negations(edit.written())) {
      edits.add(edit);
    }
  }

  private boolean isOrdinary(int id) {
    String word = words.spelling(id);
    return word.equals(Words.key(word)) || word.matches("I('.+)?");
  }

  private long negations(List<Integer> ids) {
    return ids.stream().filter(id -> Words.isNegation(Words.key(words.spelling(id)))).count();
  }
}
