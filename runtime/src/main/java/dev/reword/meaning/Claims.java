package dev.reword.meaning;

import dev.reword.text.Words;
import dev.reword.text.Words.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What can be read off a sentence's words alone: its numbers, negations, persons and the like. */
final class Claims {
  private static final Set<String> NUMBERS =
      Words.setOf(
          """
          zero two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty
          fifty sixty seventy eighty ninety hundred thousand million billion half twice dozen
          """);
  private static final Set<String> SPEAKER = Words.setOf("i i'm i've i'd i'll me my mine myself");
  private static final Set<String> GROUP = Words.setOf("we we're we've us our ours ourselves");
  private static final Set<String> HEARER = Words.setOf("you you're you've your yours yourself");

  private static final List<Set<String>> THIRD_PERSONS =
      List.of(
          Words.setOf("he he'd he'll hes him his himself"),
          Words.setOf("she she'd she'll shes her hers herself"));

  /** "What" is left out, since "what is the price" may become "tell me the price". */
  private static final Set<String> FIRM_QUESTION_WORDS = Words.setOf("how why where who");

  private static final Pattern WISH = Pattern.compile("want|like|need|wish|wonder.*");
  private static final Pattern SUBJECT =
      Pattern.compile("(?:i|you|we|he|she|it|they|there)(?:'.+)?");

  private static final List<String> NEGATING_PREFIXES =
      List.of("un", "in", "im", "il", "ir", "dis", "de", "non", "non-");

  /** In a question, these stand for anybody: "how do I", "how do you" and "how do we" are one. */
  private static final Set<String> ANYBODY = Words.setOf("i you we");

  private static final Map<String, String> DIRECTIONS =
      Map.of("from", "from", "to", "to", "into", "to", "onto", "to");
  private static final Pattern SUFFIX = Pattern.compile("(?<=\\p{L}{3})(?:e?s|e|ed|ing)$");

  private final List<Word> words;
  private final List<String> keys;
  private final Frame frame;
  private final Set<String> content = new LinkedHashSet<>();

  Claims(String text) {
    words = Words.split(text).stream().filter(word -> !Words.isMark(word.text())).toList();
    keys = words.stream().map(Word::key).toList();
    frame = Frame.of(keys);
    keys.stream().filter(Claims::isContent).map(Claims::stem).forEach(content::add);
  }

  private static boolean isContent(String key) {
    return !Words.isLight(key) && !Words.isNegation(key);
  }

  private static String stem(String key) {
    return SUFFIX.matcher(key).replaceFirst("");
  }

  List<String> keys() {
    return keys;
  }

  /** Returns the stems of the content words, in order of first use. */
  Set<String> content() {
    return content;
  }

  /** Tells whether this sentence is the other with words removed. */
  boolean isShortened(Claims other) {
    int matched = 0;
    for (String key : other.keys) {
      matched += matched < keys.size() && keys.get(matched).equals(key) ? 1 : 0;
    }
    return matched == keys.size();
  }

  List<String> numbers() {
    return keys.stream()
        .filter(key -> NUMBERS.contains(key) || key.chars().anyMatch(Character::isDigit))
        .toList();
  }

  /** Returns the keys of the content words that have a capital inside the sentence. */
  List<String> names() {
    return words.stream()
        .skip(1)
        .filter(word -> Character.isUpperCase(word.text().charAt(0)) && isContent(word.key()))
        .map(Word::key)
        .toList();
  }

  /** Returns, for each negation, the content word that follows it. */
  List<String> negated() {
    return IntStream.range(0, keys.size())
        .filter(i -> Words.isNegation(keys.get(i)))
        .mapToObj(this::contentAfter)
        .toList();
  }

  /** Tells whether a word of the other is gone, and stands here negated: able, unable. */
  boolean negatesAWordOf(Claims other) {
    return other.keys.stream()
        .filter(key -> !keys.contains(key))
        .flatMap(key -> NEGATING_PREFIXES.stream().map(prefix -> prefix + key))
        .anyMatch(negated -> keys.contains(negated) && !other.keys.contains(negated));
  }

  private String contentAfter(int place) {
    return keys.stream()
        .skip(place + 1L)
        .filter(Claims::isContent)
        .findFirst()
        .map(Claims::stem)
        .orElse("");
  }

  /** Tells whether what came "from" still does, and nothing else, and beside it what went "to". */
  boolean sameDirections(Claims other) {
    List<String> from = directed("from");
    return from.equals(other.directed("from"))
        && (from.isEmpty() || other.directed("to").containsAll(destinations()));
  }

  /** Tells whether nothing comes "from" here that went "to" in the other, nor the reverse. */
  boolean directsLike(Claims other) {
    List<String> from = other.directed("from");
    List<String> to = other.directed("to");
    return directed("from").stream().allMatch(word -> from.contains(word) || !to.contains(word))
        && directed("to").stream().allMatch(word -> to.contains(word) || !from.contains(word));
  }

  private List<String> directed(String direction) {
    return IntStream.range(0, keys.size())
        .filter(i -> direction.equals(DIRECTIONS.get(keys.get(i))))
        .mapToObj(this::contentAfter)
        .toList();
  }

  /** Returns what follows the "to" nearest to a "from": the others mostly mark infinitives. */
  private List<String> destinations() {
    int from = keys.indexOf("from");
    int to = -1;
    for (int i = 0; i < keys.size() && (i < from || to < from); i++) {
      to = "to".equals(DIRECTIONS.get(keys.get(i))) ? i : to;
    }
    return to < 0 ? List.of() : List.of(contentAfter(to));
  }

  /** Counts the jumps back in the other's order. Moving a phrase makes one; swapping two, two. */
  int movesFrom(Claims other) {
    List<String> order = new ArrayList<>(other.content);
    int[] places = content.stream().mapToInt(order::indexOf).filter(place -> place >= 0).toArray();
    return (int) IntStream.range(1, places.length).filter(i -> places[i] < places[i - 1]).count();
  }

  boolean sameThirdPersons(Claims other) {
    return THIRD_PERSONS.stream()
        .allMatch(
            forms -> Collections.disjoint(forms, keys) == Collections.disjoint(forms, other.keys));
  }

  boolean samePersons(Claims other) {
    boolean general = !frame.asks().isEmpty() && isAboutAnybody() && other.isAboutAnybody();
    return general || persons().equals(other.persons());
  }

  private boolean isAboutAnybody() {
    return persons().size() <= 1
        && keys.stream().allMatch(key -> ANYBODY.contains(key) || personOf(key) == 0);
  }

  private Set<Integer> persons() {
    return keys.stream().map(Claims::personOf).filter(p -> p > 0).collect(Collectors.toSet());
  }

  private static int personOf(String key) {
    return SPEAKER.contains(key) ? 1 : GROUP.contains(key) ? 2 : HEARER.contains(key) ? 3 : 0;
  }

  Frame frame() {
    return frame;
  }

  boolean opensWithQuestionWord() {
    return !keys.isEmpty() && FIRM_QUESTION_WORDS.contains(keys.get(0));
  }

  boolean wishes() {
    return keys.stream().limit(4).anyMatch(WISH.asMatchPredicate());
  }

  boolean opensWithSubject() {
    return !keys.isEmpty() && SUBJECT.matcher(keys.get(0)).matches();
  }

  /** Tells whether this sentence stops on a function word that the other does not stop on. */
  boolean danglesBeside(Claims other) {
    String last = keys.get(keys.size() - 1);
    return Words.isLight(last)
        && !other.keys.isEmpty()
        && !last.equals(other.keys.get(other.keys.size() - 1));
  }

  /** Counts the content words that are used again. */
  long repeats() {
    return keys.stream().filter(Claims::isContent).count() - content.size();
  }

  /** Counts the words that follow themselves. */
  long doubles() {
    return IntStream.range(1, keys.size()).filter(i -> keys.get(i).equals(keys.get(i - 1))).count();
  }
}
