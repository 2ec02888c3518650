package dev.reword.text;

import dev.reword.text.Words.Word;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds what a rewording must keep byte for byte. Rather than list every kind of number, address
 * and placeholder, it keeps whatever is not a plain word, and then names and the caller's terms.
 */
public final class KeptSpans {
  /** Code, placeholders, links, tags, emphasis and short quotations, which may hold spaces. */
  private static final Pattern DELIMITED =
      Pattern.compile(
          String.join(
              "|",
              "``.{1,500}?``|`[^`]{1,500}+`",
              "\\{(?:[^{}]|\\{(?:[^{}]|\\{[^{}]{0,200}+}){0,200}+}){0,500}+}",
              "\\[\\[?[^\\[\\]]{0,200}+]]?(?:\\([^()]{1,2000}+\\))?",
              "<%.{0,500}?%>|<(code|kbd|tt)>.{0,500}?</\\1>|<[/!?]?\\p{Alpha}[^<>]{0,2000}+>",
              "&#?\\w{1,20}+;|(?<!\\S)[:;]-?[()](?!\\w)|<!--.{0,500}?-->|[$%@]\\([^()]{1,200}+\\)",
              "(?<!\\S)(\\*{1,3}|_{1,3}|~~)[^\\s*_~][^*_~]{0,200}+\\2",
              "(?<![^\\s(])[\"“](?:[^\\s\"“”]{1,100}+ ?){1,8}+[\"”]",
              "(?<![^\\s(])['‘](?:[^\\s'‘’]{1,100}+ ?){1,8}+['’](?!\\p{L})",
              "\\(\\d{2,5}\\)(?= ?\\d)",
              "\\b(?:Mrs?|Ms|Dr|Prof|St|Mt|Jr|Sr|Inc|Ltd|Corp|Co|Ave|Rd|vs|etc|approx|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\\.(?=[ ,?])",
              "\\b(?:No|Fig|Vol|pp?)\\.(?= \\d)|\\b[A-HJ-Z]\\.(?= \\p{Lu}\\p{Ll})|\\b(?:\\p{L}\\.){2,20}+"));

  private static final Pattern CHUNK = Pattern.compile("\\S++", Pattern.UNICODE_CHARACTER_CLASS);
  private static final Pattern PLAIN =
      Pattern.compile("[A-Za-z]++(?:['’-][A-Za-z]++)*+|and/or|[-–—]");
  private static final String OPENING = "(\"“'‘";
  private static final String CLOSING = ".,;:!?\"”'’)…";
  private static final Set<String> LINKS = Set.of("of", "de", "van", "von", "bin", "al");

  private final List<Pattern> terms;

  /** Also keeps these terms, as whole words in any letter case. */
  public KeptSpans(List<String> terms) {
    int flags = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;
    this.terms =
        terms.stream()
            .map(term -> Pattern.quote(term).replaceAll("\\s+", "\\\\E\\\\h+\\\\Q"))
            .map(term -> "(?<![A-Za-z](?=[A-Za-z]))" + term + "(?!(?<=[A-Za-z])[A-Za-z])")
            .map(term -> Pattern.compile(term, flags))
            .toList();
  }

  /** Splits a line into words and marks, of which each kept span is one. */
  public List<Word> split(String text) {
    BitSet kept = new BitSet();
    mark(DELIMITED, text, kept);
    terms.forEach(term -> mark(term, text, kept));
    List<Span> cores = new ArrayList<>();
    for (Matcher chunk = CHUNK.matcher(text); chunk.find(); ) {
      cores.add(core(text, chunk.start(), chunk.end(), kept));
    }
    boolean capitalsMarkNames = Casing.of(Words.split(text)) == Casing.NORMAL;
    for (int i = 0; i < cores.size(); i++) {
      Span core = cores.get(i);
      String word = core.of(text);
      if (!PLAIN.matcher(word).matches()
          || !kept.get(core.start(), core.end()).isEmpty()
          || (capitalsMarkNames && isName(text, cores, i))
          || isUnit(text, cores, i)) {
        kept.set(core.start(), core.end());
      }
    }
    joinNeighbours(text, kept);
    return words(text, kept);
  }

  private static void mark(Pattern pattern, String text, BitSet kept) {
    for (Matcher match = pattern.matcher(text); match.find(); ) {
      kept.set(match.start(), match.end());
    }
  }

  /** Trims the sentence's own punctuation from a run of characters between spaces. */
  private static Span core(String text, int from, int to, BitSet kept) {
    int start = from;
    int end = to;
    while (start < end && !kept.get(start) && OPENING.indexOf(text.charAt(start)) >= 0) {
      start++;
    }
    boolean hasBracket = text.substring(start, end).indexOf('(') >= 0;
    while (end > start
        && !kept.get(end - 1)
        && CLOSING.indexOf(text.charAt(end - 1)) >= 0
        && !(hasBracket && text.charAt(end - 1) == ')')) {
      end--;
    }
    // With nothing left, it was a smiley or the like, unless it is one mark typed after a space.
    return start == end && to - from > 1 && !text.startsWith("..", from)
        ? new Span(from, to)
        : new Span(start, end);
  }

  /** A capital marks a name, except that of "I" and that which opens a sentence. */
  private static boolean isName(String text, List<Span> cores, int at) {
    String word = cores.get(at).of(text);
    if (!hasCapital(word)) {
      return LINKS.contains(word) && precedesName(text, cores, at) && followsName(text, cores, at);
    }
    if (hasCapital(word.substring(1))) {
      return true;
    }
    return !opensSentence(text, cores, at)
        || (!Words.isLight(Words.key(word)) && precedesName(text, cores, at));
  }

  private static boolean precedesName(String text, List<Span> cores, int at) {
    return at + 1 < cores.size()
        && cores.get(at + 1).start() == cores.get(at).end() + 1
        && hasCapital(cores.get(at + 1).of(text));
  }

  private static boolean followsName(String text, List<Span> cores, int at) {
    return at > 0
        && cores.get(at).start() == cores.get(at - 1).end() + 1
        && hasCapital(cores.get(at - 1).of(text));
  }

  private static boolean opensSentence(String text, List<Span> cores, int at) {
    boolean afterHandle =
        at == 1 && text.startsWith("@") && Words.isLight(Words.key(cores.get(1).of(text)));
    return at == 0
        || afterHandle
        || text.substring(cores.get(at - 1).end(), cores.get(at).start())
            .chars()
            .anyMatch(mark -> ".?!:".indexOf(mark) >= 0);
  }

  private static boolean hasCapital(String word) {
    return word.chars().anyMatch(Character::isUpperCase)
        && !word.equals("I")
        && !word.startsWith("I'")
        && !word.startsWith("I’");
  }

  /** The word right after a number is what it counts, and belongs with it: "5 mg", "9 am". */
  private static boolean isUnit(String text, List<Span> cores, int at) {
    int start = cores.get(at).start();
    String key = Words.key(cores.get(at).of(text));
    return start > 1
        && Character.isDigit(text.charAt(start - 2))
        && Words.isSpace(text.charAt(start - 1))
        && (!Words.isLight(key) || key.equals("am"));
  }

  /** Makes one span of a name, date or address of several words: "March 5, 2024". */
  private static void joinNeighbours(String text, BitSet kept) {
    for (int start = kept.nextSetBit(0); start >= 0; ) {
      int end = kept.nextClearBit(start);
      start = kept.nextSetBit(end);
      if (start == end + 1 || (start == end + 2 && text.startsWith(", ", end))) {
        kept.set(end, start);
      }
    }
  }

  private static List<Word> words(String text, BitSet kept) {
    List<Word> words = new ArrayList<>();
    int done = 0;
    for (int start = kept.nextSetBit(0); start >= 0; start = kept.nextSetBit(done)) {
      words.addAll(Words.split(text.substring(done, start)));
      int gap = start;
      while (gap > done && Words.isSpace(text.charAt(gap - 1))) {
        gap--;
      }
      done = kept.nextClearBit(start);
      words.add(new Word(text.substring(gap, start), text.substring(start, done), true));
    }
    words.addAll(Words.split(text.substring(done)));
    return words;
  }
}
