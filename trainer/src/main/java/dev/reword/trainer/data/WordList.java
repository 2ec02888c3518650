package dev.reword.trainer.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reword.text.WordTokenizer;
import dev.reword.text.Words;
import dev.reword.text.Words.Word;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the word list that {@link WordTokenizer} reads. */
public final class WordList {
  private static final int COMMON_WORDS = 2048;
  private static final int MIN_COUNT = 10;
  private static final Pattern LISTABLE = Pattern.compile("[a-z'][a-z'-]*|[.,?!:;\"()/-]");

  private final Map<String, Map<String, Integer>> spellings = new HashMap<>();
  private final Map<String, Integer> counts = new HashMap<>();
  private final Map<String, Long> introduced = new HashMap<>();

  private WordList() {}

  /**
   * Lists the words of some pairs, and of a pretrained vocabulary. The common words are those that
   * targets most often bring in. Names and numbers are never among them, so can only be copied.
   */
  public static byte[] build(List<Pair> pairs, Collection<String> pretrained) {
    List<String> texts =
        pairs.stream().flatMap(pair -> Stream.of(pair.source(), pair.target())).distinct().toList();
    WordList list = texts.parallelStream().collect(WordList::new, WordList::count, WordList::add);
    double[] weights = Examples.weights(pairs);
    list.add(
        IntStream.range(0, weights.length)
            .parallel()
            .collect(
                WordList::new,
                (part, i) -> part.introduce(pairs.get(i), weights[i]),
                WordList::add));
    return list.write(pretrained);
  }

  /** Weights are summed as whole numbers, so that the order of the sums does not matter. */
  private void introduce(Pair pair, double weight) {
    Set<String> known = keys(pair.source());
    for (String key : keys(pair.target())) {
      introduced.merge(key, Math.round(1e6 * weight * (known.contains(key) ? 0.05 : 1)), Long::sum);
    }
  }

  private void add(WordList other) {
    other.counts.forEach((key, count) -> counts.merge(key, count, Integer::sum));
    other.introduced.forEach((key, weight) -> introduced.merge(key, weight, Long::sum));
    other.spellings.forEach((key, all) -> all.forEach((text, count) -> spell(key, text, count)));
  }

  private void spell(String key, String text, int count) {
    spellings.computeIfAbsent(key, unseen -> new TreeMap<>()).merge(text, count, Integer::sum);
  }

  private static Set<String> keys(String text) {
    return Words.split(text).stream().map(Word::key).collect(Collectors.toSet());
  }

  private void count(String text) {
    String previous = ".";
    for (Word word : Words.split(text)) {
      counts.merge(word.key(), 1, Integer::sum);
      if (!".?!".contains(previous)) {
        spell(word.key(), word.text().replace('’', '\''), 1);
      }
      previous = word.text();
    }
  }

  private byte[] write(Collection<String> pretrained) {
    Set<String> lines = new LinkedHashSet<>(List.of(WordTokenizer.PAD));
    new TreeMap<>(introduced)
        .entrySet().stream()
            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
            .map(Map.Entry::getKey)
            .filter(key -> LISTABLE.matcher(key).matches() && !isName(key))
            .limit(COMMON_WORDS - 2)
            .forEach(key -> lines.add(spelling(key)));
    lines.add(WordTokenizer.UNKNOWN);
    IntStream.range(0, WordTokenizer.PLACEHOLDERS).forEach(i -> lines.add("[KEEP" + i + "]"));
    Stream.concat(
            counts.keySet().stream()
                .filter(key -> counts.getOrDefault(key, 0) >= MIN_COUNT)
                .sorted(),
            pretrained.stream().sorted())
        .filter(key -> LISTABLE.matcher(key).matches())
        .forEach(key -> lines.add(spelling(key)));
    return (String.join("\n", lines) + "\n").getBytes(UTF_8);
  }

  private boolean isName(String key) {
    return !spelling(key).equals(key) && !Words.isLight(key);
  }

  /** Returns the commonest spelling inside a sentence. A word never seen may be a name. */
  private String spelling(String key) {
    String unseen =
        counts.containsKey(key) ? key : Character.toUpperCase(key.charAt(0)) + key.substring(1);
    return spellings.getOrDefault(key, Map.of()).entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(unseen);
  }
}
