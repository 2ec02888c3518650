package dev.reword.edits;

import dev.reword.text.Words;
import dev.reword.text.Words.Word;
import java.util.List;
import java.util.Set;

/**
 * Which edits a call allows, and how it leans.
 *
 * @param boldness what is added to the log probability of every edit, against keeping a word
 * @param deletion what is added on top where an edit only deletes
 * @param floor no edit is made whose doubt, in nats, takes a score from 0 to below this
 * @param temperature how much chance there is in a choice: 1 follows the model
 * @param simplifies whether names and numbers may go, with the detail that they are part of
 * @param keep the terms that stay even then
 */
public record Taste(
    double boldness,
    double deletion,
    double floor,
    double temperature,
    boolean simplifies,
    List<String> keep) {
  /** Without one of these, a sentence claims more than it did. */
  private static final Set<String> HEDGES =
      Words.setOf(
          """
          probably possibly perhaps maybe allegedly reportedly supposedly apparently likely unlikely
          almost nearly approximately rarely seldom sometimes may might
          """);

  /** A doubtful word mostly still fits, but a doubtful split mostly leaves a fragment. */
  private static final double SPLIT_STAKE = 2;

  /** Returns what an edit's doubt is multiplied by. */
  double stake(Edit edit, EditSource source) {
    return simplifies && source.isClosedBy(edit) ? SPLIT_STAKE : 1;
  }

  /** Returns what is added to an edit's log probability, or −∞ if it may not be made. */
  double bias(Edit edit, List<Word> removed) {
    if (edit.equals(Edit.KEEP)) {
      return 0;
    }
    if (edit.reorders()) {
      return mayReorder(edit, removed) ? boldness : Double.NEGATIVE_INFINITY;
    }
    boolean unnamed = edit.removed().isEmpty();
    for (Word word : removed) {
      boolean hedges = HEDGES.contains(word.key()) && !word.kept(); // "May" is a month
      if (unnamed && (!simplifies || Words.isNegation(word.key()) || hedges)) {
        return Double.NEGATIVE_INFINITY;
      }
      if (word.kept() && !(unnamed && isDetail(word))) {
        return Double.NEGATIVE_INFINITY;
      }
    }
    return boldness + (edit.onlyDeletes() ? deletion : 0);
  }

  /** A slot takes no mark and no negation. A kept span may move, but not past another. */
  private static boolean mayReorder(Edit edit, List<Word> removed) {
    for (int i = 0; i < removed.size(); i++) {
      Word word = removed.get(i);
      boolean fixed = Words.isMark(word.text()) || Words.isNegation(word.key());
      if (edit.removed().get(i) == Edit.ANY ? fixed : word.kept()) {
        return false;
      }
    }
    return removed.stream().filter(Word::kept).count() <= 1;
  }

  /** A placeholder, a tag or code is no detail: a program may depend on it. */
  private boolean isDetail(Word span) {
    return span.text().chars().noneMatch(mark -> "{}[]<>`%_$:".indexOf(mark) >= 0)
        && keep.stream().noneMatch(term -> span.key().contains(Words.key(term.strip())));
  }
}
