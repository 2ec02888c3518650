package dev.reword.trainer.edits;

import dev.reword.Options;
import dev.reword.Result;
import dev.reword.Reword;
import dev.reword.trainer.data.Pair;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/**
 * Keeps a model from forgetting its edits. A pair shows one rewording, and would teach that every
 * other word must stay. So its target is reworded further, by the model as it was.
 */
public final class Rehearsal {
  /** At this variety, a paraphraser neither favours edits nor holds them back. */
  private static final Options SAMPLES =
      Options.builder().raw(true).variety(0.25).count(EditObjective.TARGETS - 1).build();

  private Rehearsal() {}

  /**
   * Returns the pairs, and more for each source that has fewer targets than are learned at once.
   */
  public static List<Pair> added(
      List<Pair> pairs, BiFunction<List<String>, Options, List<Result>> model) {
    Map<String, List<Pair>> bySource =
        pairs.stream()
            .filter(pair -> pair.target().length() <= Reword.MAX_TEXT_LENGTH)
            .collect(Collectors.groupingBy(Pair::source, LinkedHashMap::new, Collectors.toList()));
    List<List<Pair>> few =
        bySource.values().stream().filter(own -> own.size() < EditObjective.TARGETS).toList();
    var results =
        model
            .apply(few.stream().flatMap(List::stream).map(Pair::target).toList(), SAMPLES)
            .iterator();
    List<Pair> all = new ArrayList<>(pairs);
    for (List<Pair> own : few) {
      int each = Math.max(1, EditObjective.TARGETS / own.size() - 1);
      for (Pair pair : own) {
        results.next().texts().stream()
            .limit(each)
            .forEach(text -> all.add(new Pair(pair.source(), text)));
      }
    }
    return all;
  }
}
