package dev.reword.trainer.edits;

import dev.reword.edits.Edit;
import dev.reword.edits.EditTable;
import dev.reword.edits.EditTable.Entry;
import dev.reword.edits.EditTokenizer;
import dev.reword.trainer.data.Examples;
import dev.reword.trainer.data.Examples.Example;
import dev.reword.trainer.data.Pair;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Finds the edits that some pairs make often enough to learn, and that a table still lacks. */
final class TableLearner {
  /** An edit must be made to two sources, or in a corpus with more sources than this, to three. */
  private static final int SMALL_CORPUS = 20_000;

  private static final int MAX_INSERTIONS = 18;
  private static final int MAX_DELETIONS = 24;
  private static final int MAX_REORDERINGS = 300;

  /** An edit that is two others side by side, each this many times as common, is left to them. */
  private static final int COMMONER = 4;

  /** An insertion that fits anywhere is also tied to a neighbour, if it comes there this often. */
  private static final double LEAST_TIED = 0.1;

  private final EditTokenizer tokenizer;
  private final List<Example> sources;
  private final int least;
  private final Map<Edit, Integer> counts = new LinkedHashMap<>();

  static List<Entry> learn(EditTokenizer tokenizer, List<Pair> pairs, EditDesign design) {
    var learner = new TableLearner(tokenizer, new Examples(pairs, tokenizer, design.canvas()));
    return learner.measured(learner.rated(learner.proposed(design.simplifies())));
  }

  private TableLearner(EditTokenizer tokenizer, Examples examples) {
    this.tokenizer = tokenizer;
    sources = examples.sources();
    least = sources.size() < SMALL_CORPUS ? 2 : 3;
  }

  /** Only a simplifier may delete words that no edit names, so only it learns to. */
  private List<Edit> proposed(boolean simplifies) {
    sources.parallelStream()
        .map(this::differences)
        .forEachOrdered(seen -> seen.forEach(edit -> counts.merge(edit, 1, Integer::sum)));
    counts.values().removeIf(count -> count < least);
    keepCommonest(edit -> edit.removed().isEmpty() && edit.span() == 0, MAX_INSERTIONS);
    keepCommonest(
        edit -> edit.removed().isEmpty() && edit.span() > 0, simplifies ? MAX_DELETIONS : 0);
    keepCommonest(Edit::reorders, MAX_REORDERINGS);
    Set<Edit> proposed = new LinkedHashSet<>(counts.keySet());
    proposed.removeIf(edit -> !edit.reorders() && isCompound(edit));
    int comma = tokenizer.words().id(",");
    if (comma != tokenizer.words().unknown()) {
      proposed.add(Edit.inserting(List.of(Edit.TO_FRONT)));
      proposed.add(Edit.replacing(List.of(comma), List.of(Edit.TO_END)));
    }
    tokenizer.table().learned().forEach(entry -> proposed.remove(entry.edit()));
    return List.copyOf(proposed);
  }

  private Set<Edit> differences(Example example) {
    List<Integer> places = tokenizer.places(example.source());
    Set<Edit> seen = new LinkedHashSet<>();
    for (int[] target : example.allTargets()) {
      seen.addAll(Differences.of(tokenizer.words(), places, tokenizer.places(target)));
    }
    return seen;
  }

  /** Guesses each proposal's odds by the share of the places that it fits where it was seen. */
  private List<Entry> rated(List<Edit> proposed) {
    EditTokenizer trial = with(proposed.stream().map(edit -> new Entry(edit, 0)).toList());
    int[] fits = tally(trial, Tally::fit).fits;
    int allPlaces =
        sources.stream().mapToInt(example -> trial.places(example.source()).size()).sum();
    List<Entry> entries = new ArrayList<>();
    for (int id = tokenizer.table().size(); id < fits.length; id++) {
      Edit edit = trial.table().edit(id);
      double share = (count(edit) + 1.0) / ((edit.removed().isEmpty() ? allPlaces : fits[id]) + 10);
      if (share >= LEAST_TIED || !isSpecialCase(edit)) {
        entries.add(new Entry(edit, (float) Math.log(share)));
      }
    }
    return entries;
  }

  /** Tells whether an edit only does beside a word, or to some, what another does anywhere. */
  private boolean isSpecialCase(Edit edit) {
    List<Integer> written = edit.written();
    if (edit.removed().isEmpty() || edit.span() == 0 || edit.reorders()) {
      return false;
    }
    if (written.isEmpty()) {
      return count(Edit.deleting(edit.span())) > 0;
    }
    List<Integer> rest = new ArrayList<>(written);
    return edit.span() == 1 && rest.removeAll(edit.removed()) && count(Edit.inserting(rest)) > 0;
  }

  private EditTokenizer with(List<Entry> entries) {
    return new EditTokenizer(tokenizer.extended(List.of(), entries));
  }

  private int count(Edit edit) {
    return counts.getOrDefault(edit, 0);
  }

  private void keepCommonest(Predicate<Edit> kind, int limit) {
    counts.keySet().stream()
        .filter(kind)
        .sorted(Comparator.comparingInt(this::count).reversed())
        .skip(limit)
        .toList()
        .forEach(counts::remove);
  }

  private boolean isCompound(Edit edit) {
    List<Integer> removed = edit.removed();
    List<Integer> written = edit.written();
    for (int i = 0; edit.span() > 0 && i < removed.size(); i++) {
      for (int j = i == 0 ? 1 : 0; j <= written.size(); j++) {
        if (commonness(removed.subList(0, i), written.subList(0, j)) >= COMMONER * count(edit)
            && commonness(removed.subList(i, removed.size()), written.subList(j, written.size()))
                >= COMMONER * count(edit)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Counts half of an edit, with or without the unchanged words that it opens with. */
  private int commonness(List<Integer> removed, List<Integer> written) {
    if (removed.isEmpty()) {
      return count(new Edit(List.of(tokenizer.start()), 0, written));
    }
    boolean opensAlike = !written.isEmpty() && removed.get(0).equals(written.get(0));
    return Math.max(
        count(Edit.replacing(removed, written)),
        opensAlike && removed.size() > 1
            ? commonness(removed.subList(1, removed.size()), written.subList(1, written.size()))
            : 0);
  }

  /** Aligns every pair with the proposals, and keeps those that were used, with their odds. */
  private List<Entry> measured(List<Entry> proposed) {
    EditTokenizer trial = with(proposed);
    EditTable table = trial.table();
    Tally tally = tally(trial, Tally::align);
    List<Entry> entries = new ArrayList<>();
    for (int id = tokenizer.table().size(); id < table.size(); id++) {
      if (tally.usedIn[id] >= least) {
        double odds = tally.made[id] / (tally.passedOver[id] + 3.0);
        entries.add(new Entry(table.edit(id), (float) Math.log(odds)));
      }
    }
    return entries;
  }

  private Tally tally(EditTokenizer trial, BiConsumer<Tally, Example> count) {
    return sources.parallelStream().collect(() -> new Tally(trial), count, Tally::add);
  }
}
