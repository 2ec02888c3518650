package dev.reword.benchmarks.metrics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A text's tokens and their runs, each as a 64-bit hash, which makes counting them quick. */
final class Grams {
  static final int ORDERS = 4;

  private static final Pattern SYMBOL = Pattern.compile("[{-~\\[-`!-&(-+:-@/]");
  private static final Pattern MARK_AFTER_NO_DIGIT = Pattern.compile("([^0-9])([.,])");
  private static final Pattern MARK_BEFORE_NO_DIGIT = Pattern.compile("([.,])([^0-9])");
  private static final Pattern DASH_AFTER_DIGIT = Pattern.compile("([0-9])-");
  private static final Pattern SPACE =
      Pattern.compile("[\\s\\x1c-\\x1f]+", Pattern.UNICODE_CHARACTER_CLASS);
  private static final Pattern NOT_ALPHANUMERIC = Pattern.compile("[^a-z0-9]+");

  private static final long MIXER = 0x9E3779B97F4A7C15L;

  private final long[] tokens;
  private final List<long[]> runs = new ArrayList<>();

  private Grams(Pattern separator, String text) {
    tokens =
        separator
            .splitAsStream(text)
            .filter(token -> !token.isEmpty())
            .mapToLong(Grams::hash)
            .toArray();
  }

  private static long hash(String token) {
    long hash = 1;
    for (int i = 0; i < token.length(); i++) {
      hash = Long.rotateLeft((hash ^ token.charAt(i)) * MIXER, 31);
    }
    return hash;
  }

  /** Tokenizes as WMT's mteval-v13a does, which is the default of sacreBLEU and of EASSE. */
  static Grams wmt(String text) {
    String line =
        text.replace("<skipped>", "")
            .replace("-\n", "")
            .replace("&quot;", "\"")
            .replace("&amp;", "&")
            .replace("&lt;", "<")
            .replace("&gt;", ">");
    line = SYMBOL.matcher(" " + line + " ").replaceAll(" $0 ");
    line = MARK_AFTER_NO_DIGIT.matcher(line).replaceAll("$1 $2 ");
    line = MARK_BEFORE_NO_DIGIT.matcher(line).replaceAll(" $1 $2");
    return new Grams(SPACE, DASH_AFTER_DIGIT.matcher(line).replaceAll("$1 - "));
  }

  /** Tokenizes as rouge-score does: runs of ASCII letters and digits, in lower case. */
  static Grams alphanumeric(String text) {
    return new Grams(NOT_ALPHANUMERIC, text.toLowerCase(Locale.ROOT));
  }

  long[] tokens() {
    return tokens;
  }

  /** Returns how many runs of n tokens there are. */
  int total(int n) {
    return Math.max(0, tokens.length - n + 1);
  }

  /** Returns each run of n tokens once. */
  long[] distinct(int n) {
    long[] all = runs(n);
    return IntStream.range(0, all.length)
        .filter(i -> i == 0 || all[i] != all[i - 1])
        .mapToLong(i -> all[i])
        .toArray();
  }

  int count(int n, long run) {
    long[] all = runs(n);
    int first = Arrays.binarySearch(all, run);
    if (first < 0) {
      return 0;
    }
    int last = first;
    while (first > 0 && all[first - 1] == run) {
      first--;
    }
    while (last + 1 < all.length && all[last + 1] == run) {
      last++;
    }
    return last - first + 1;
  }

  /** Counts the runs of n tokens that some other text has too, no more often than it has them. */
  int matches(int n, List<Grams> others) {
    long[] all = runs(n);
    int matches = 0;
    int earlier = 0;
    for (int i = 0; i < all.length; i++) {
      earlier = i > 0 && all[i] == all[i - 1] ? earlier + 1 : 0;
      for (Grams other : others) {
        if (other.count(n, all[i]) > earlier) {
          matches++;
          break;
        }
      }
    }
    return matches;
  }

  private long[] runs(int n) {
    for (int order = runs.size() + 1; order <= n; order++) {
      long[] found = new long[total(order)];
      for (int start = 0; start < found.length; start++) {
        for (int at = start; at < start + order; at++) {
          found[start] = Long.rotateLeft(found[start] * MIXER, 29) ^ tokens[at];
        }
      }
      Arrays.sort(found);
      runs.add(found);
    }
    return runs.get(n - 1);
  }
}
