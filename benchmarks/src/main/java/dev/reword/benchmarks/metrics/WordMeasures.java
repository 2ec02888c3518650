package dev.reword.benchmarks.metrics;

import dev.reword.text.Words;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/**
 * The measures that only count words. Self-BLEU reads every output, and the rest the first.
 *
 * @param lowercase whether BLEU, Self-BLEU and Distinct ignore letter case, as the others always do
 */
public record WordMeasures(boolean lowercase) implements Scorer {
  @Override
  public Map<String, Tally> score(List<Case> cases) {
    List<Counted> counted = cases.parallelStream().map(one -> new Counted(one, lowercase)).toList();
    Map<String, Tally> all = new LinkedHashMap<>();
    compare(all, "", counted.stream().map(one -> one.toReferences).toList());
    compare(all, "_input", counted.stream().map(one -> one.toInput).toList());
    all.put("sari", new Tally(counted.stream().map(one -> one.sari).toList(), Sari::score));
    all.put("self_bleu", new Tally(counted.stream().map(one -> one.self).toList(), Bleu::score));
    for (int n : List.of(2, 4)) {
      all.put("distinct_" + n, Tally.mean(Collections.nCopies(cases.size(), distinct(counted, n))));
    }
    all.put("copy_rate", Tally.mean(counted.stream().map(one -> one.isCopy ? 100.0 : 0).toList()));
    return all;
  }

  private static void compare(Map<String, Tally> all, String suffix, List<Overlap> overlaps) {
    all.put("bleu" + suffix, new Tally(overlaps.stream().map(o -> o.bleu).toList(), Bleu::score));
    all.put("rouge_1" + suffix, Tally.mean(overlaps.stream().map(o -> o.rouge1).toList()));
    all.put("rouge_2" + suffix, Tally.mean(overlaps.stream().map(o -> o.rouge2).toList()));
    all.put("rouge_l" + suffix, Tally.mean(overlaps.stream().map(o -> o.rougeL).toList()));
  }

  /**
   * Returns the share of a whole corpus's runs of n words that differ, or NaN if there are none.
   */
  private static double distinct(List<Counted> counted, int n) {
    long different =
        counted.stream()
            .flatMapToLong(one -> Arrays.stream(one.output.distinct(n)))
            .distinct()
            .count();
    return 100.0 * different / counted.stream().mapToLong(one -> one.output.total(n)).sum();
  }

  /** What an output shares with some other texts. */
  private static final class Overlap {
    private final double[] bleu;
    private final double rouge1;
    private final double rouge2;
    private final double rougeL;

    Overlap(
        String text,
        List<String> others,
        Function<String, Grams> forBleu,
        Function<String, Grams> forRouge) {
      bleu = Bleu.counts(forBleu.apply(text), others.stream().map(forBleu).toList());
      List<Grams> wanted = others.stream().map(forRouge).toList();
      rouge1 = Rouge.ofOrder(1, forRouge.apply(text), wanted);
      rouge2 = Rouge.ofOrder(2, forRouge.apply(text), wanted);
      rougeL = Rouge.longest(forRouge.apply(text), wanted);
    }
  }

  /** All the counts of one case. Each of its texts is tokenized once in each way. */
  private static final class Counted {
    private final Grams output;
    private final Overlap toReferences;
    private final Overlap toInput;
    private final double[] sari;
    private final double[] self;
    private final boolean isCopy;

    Counted(Case one, boolean lowercase) {
      Function<String, Grams> cased = remembered(Grams::wmt);
      Function<String, Grams> folded = text -> cased.apply(text.toLowerCase(Locale.ROOT));
      Function<String, Grams> forBleu = lowercase ? folded : cased;
      Function<String, Grams> forRouge = remembered(Grams::alphanumeric);
      output = forBleu.apply(one.first());
      toReferences = new Overlap(one.first(), one.references(), forBleu, forRouge);
      toInput = new Overlap(one.first(), List.of(one.source()), forBleu, forRouge);
      sari =
          Sari.counts(
              folded.apply(one.source()),
              folded.apply(one.first()),
              one.references().stream().map(folded).toList());
      self = Bleu.selfCounts(one.outputs().stream().map(forBleu).toList());
      isCopy = Words.letters(one.first()).equals(Words.letters(one.source()));
    }

    private static Function<String, Grams> remembered(Function<String, Grams> tokenize) {
      Map<String, Grams> known = new HashMap<>();
      return text -> known.computeIfAbsent(text, tokenize);
    }
  }
}
