package dev.reword.meaning;

import dev.reword.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * The function words that make a sentence the question or statement that it is. A sampler swaps
 * them readily, and seldom changes the rest of the sentence to match.
 *
 * @param asks what is asked: how, what, why, where, when, who, or whether
 * @param verbs the kind of each auxiliary verb, in order
 * @param joints its conjunctions, and the pronouns that point back at something, sorted
 */
record Frame(Set<String> asks, List<String> verbs, List<String> joints) {
  private static final Map<String, String> QUESTION_WORDS =
      kinds("how", "what which", "why", "where", "when", "who whom whose");

  private static final Map<String, String> AUXILIARIES =
      kinds(
          "is isn't",
          "are aren't am i'm you're we're they're",
          "was wasn't",
          "were weren't",
          "do don't",
          "does doesn't",
          "did didn't",
          "can could may might can't cannot couldn't",
          "should must shouldn't",
          "will would shall won't wouldn't i'll i'd",
          "has hasn't",
          "have haven't i've you've we've",
          "had hadn't");

  /** After "how" or "where", these ask the same thing. */
  private static final Set<String> MANNERS = Words.setOf("do can should");

  private static final Set<String> JOINTS = Words.setOf("it they them and or but if than");

  /** Phrases that do the work of a shorter one, and are read as that. */
  private static final Map<Pattern, String> IDIOMS =
      Map.of(
          Pattern.compile(
              "\\b(?:what|which) (?:(?:is|'s) (?:\\w+ ){0,3}way|are (?:\\w+ ){0,4}ways"
                  + "|(?:can|should|do) (?:i|you|we|one) do(?= to ))\\b|^how to\\b"),
          "how do",
          Pattern.compile("^is (?:it possible|there (?:a|any) way) to\\b"),
          "can");

  private static final Pattern CONTRACTED_IS =
      Pattern.compile("\\b(what|who|where|how|it|that|there|he|she) 's\\b");

  /** Names each word of a group by the group's first. */
  private static Map<String, String> kinds(String... groups) {
    Map<String, String> kinds = new HashMap<>();
    for (String group : groups) {
      Words.setOf(group).forEach(word -> kinds.put(word, group.replaceFirst(" .*", "")));
    }
    return kinds;
  }

  /** Reads the frame off a sentence's words, in lower case. */
  static Frame of(List<String> keys) {
    String text = String.join(" ", keys);
    for (Map.Entry<Pattern, String> idiom : IDIOMS.entrySet()) {
      text = idiom.getKey().matcher(text).replaceAll(idiom.getValue());
    }
    List<String> words = List.of(CONTRACTED_IS.matcher(text).replaceAll("$1 is").split(" ", -1));
    Set<String> asks = new TreeSet<>(named(words, QUESTION_WORDS));
    if (AUXILIARIES.containsKey(words.get(0)) && !words.get(0).matches(".*'(?:m|re|ve|ll)")) {
      asks.add("whether");
    }
    List<String> joints = words.stream().filter(JOINTS::contains).sorted().toList();
    return new Frame(asks, named(words, AUXILIARIES), joints);
  }

  private static List<String> named(List<String> words, Map<String, String> kinds) {
    return words.stream()
        .filter(kinds::containsKey)
        .map(word -> kinds.getOrDefault(word, word))
        .toList();
  }

  boolean hasQuestionWord() {
    return asks.stream().anyMatch(QUESTION_WORDS::containsKey);
  }

  /** Tells whether the other has the same verbs. A question typed without one may gain one. */
  boolean agreesWith(Frame other) {
    if (verbs.isEmpty() || other.verbs.size() != verbs.size()) {
      return verbs.isEmpty() && other.verbs.size() <= (asks.isEmpty() ? 0 : 1);
    }
    boolean manner = asks.contains("how") || asks.contains("where");
    int from = manner && MANNERS.containsAll(List.of(verbs.get(0), other.verbs.get(0))) ? 1 : 0;
    return verbs.subList(from, verbs.size()).equals(other.verbs.subList(from, verbs.size()));
  }
}
