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
  private final Map<String, Integer> counts = new TreeMap<>();
  private final Map<String, Double> introduced = new TreeMap<>();

  private WordList() {}

  /**
   * Lists the words of some pairs, and of a pretrained vocabulary. The common words are those that
   * targets most often bring in. Names and numbers are never among them, so can only be copied.
   */
  public static byte[] build(List<Pair> pairs, Collection<String> pretrained) {
    WordList list = new WordList();
    pairs.stream()
        .flatMap(pair -> Stream.of(pair.source(), pair.target()))
        .distinct()
        .forEach(list::count);
    double[] weights = Examples.weights(pairs);
    for (int i = 0; i < weights.length; i++) {
      Set<String> known = keys(pairs.get(i).source());
      for (String key : keys(pairs.get(i).target())) {
        list.introduced.merge(key, weights[i] * (known.contains(key) ? 0.05 : 1), Double::sum);
      }
    }
    return list.write(pretrained);
  }

  private static Set<String> keys(String text) {
    return Words.split(text).stream().map(Word::key).collect(Collectors.toSet());
  }

  private void count(String text) {
    String previous = ".";
    for (Word word : Words.split(text)) {
      counts.merge(word.key(), 1, Integer::sum);
      if (!".?!".contains(previous)) {
        spellings
            .computeIfAbsent(word.key(), key -> new TreeMap<>())
            .merge(word.text().replace('’', '\''), 1, Integer::sum);
      }
      previous = word.text();
    }
  }

  private byte[] write(Collection<String> pretrained) {
    Set<String> lines = new LinkedHashSet<>(List.of(WordTokenizer.PAD));
    introduced.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .map(Map.Entry::getKey)
        .filter(key -> LISTABLE.matcher(key).matches() && !isName(key))
        .limit(COMMON_WORDS - 2)
        .forEach(key -> lines.add(spelling(key)));
    lines.add(WordTokenizer.UNKNOWN);
    IntStream.range(0, WordTokenizer.PLACEHOLDERS).forEach(i -> lines.add("[KEEP" + i + "]"));
    Stream.concat(
            counts.keySet().stream().filter(key -> counts.getOrDefault(key, 0) >= MIN_COUNT),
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
