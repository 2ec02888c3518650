package dev.reword.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits English text into words and marks. */
public final class Words {
  private static final String LETTERS = "[\\p{L}\\p{M}\\p{N}_]";

  private static final Pattern WORD =
      Pattern.compile(
          String.join(
              "|",
              "(?:https?://|www\\.)\\S*[^\\s.,;:!?)\"']",
              "(?:\\p{L}\\.){2,}+",
              "(?<=" + LETTERS + ")['’][sS](?!" + LETTERS + ")",
              "[\\p{Sc}#@]?"
                  + LETTERS
                  + "++(?:(?:[-.@&]|['’](?![sS]\\b)|(?<=\\d)[,:/](?=\\d))"
                  + LETTERS
                  + "++)*+(?:\\+\\+|[#%])?",
              "\\.{2,}+",
              "\\S"),
          Pattern.UNICODE_CHARACTER_CLASS);

  private static final Set<String> LIGHT =
      setOf(
          """
          a an the some any this that these those there here it its 's i me my we us our you your
          one one's someone anyone somebody anybody person people they them their i'm i've i'd
          you're you've is are was were be been being am do does did done doing have has had having
          can could should would will shall may might must what which who whom whose how why when
          where of in on at to for from with by about as into and or but if so than then while get
          go best good way ways possible really exactly actually ever just very also all most
          """);

  private static final Set<String> NEGATIONS =
      setOf(
          """
          not no never none nothing nobody nowhere neither nor without cannot hardly unless
          dont doesnt didnt isnt arent wasnt cant wont couldnt shouldnt wouldnt havent hasnt
          """);

  private static final Set<String> SENTENCE_ENDS = Set.of(".", "?", "!");

  private Words() {}

  /**
   * A word or mark, as typed.
   *
   * @param gap the white space before it
   * @param text its characters
   * @param kept whether it is a span, perhaps of several words, that must stand byte for byte
   */
  public record Word(String gap, String text, boolean kept) {
    /** Returns the form under which a vocabulary lists the word. */
    public String key() {
      return Words.key(text);
    }
  }

  /** Returns the words and marks of a text. Only white space lies between them. */
  public static List<Word> split(String text) {
    List<Word> words = new ArrayList<>();
    Matcher matcher = WORD.matcher(text);
    for (int end = 0; matcher.find(); end = matcher.end()) {
      words.add(new Word(text.substring(end, matcher.start()), matcher.group(), false));
    }
    return words;
  }

  /** Undoes a split, but for the white space at the end. */
  public static String join(List<Word> words) {
    StringBuilder text = new StringBuilder();
    words.forEach(word -> text.append(word.gap()).append(word.text()));
    return text.toString();
  }

  /** Returns where each word stands in the text that was split. */
  static List<Span> spans(List<Word> words) {
    List<Span> spans = new ArrayList<>();
    int end = 0;
    for (Word word : words) {
      int start = end + word.gap().length();
      end = start + word.text().length();
      spans.add(new Span(start, end));
    }
    return spans;
  }

  /** Returns the words of a list with white space between them. */
  public static Set<String> setOf(String words) {
    return Set.of(words.strip().split("\\s+"));
  }

  /** Returns a text's letters and digits in lower case: what is left if punctuation is ignored. */
  public static String letters(String text) {
    StringBuilder letters = new StringBuilder();
    key(text).codePoints().filter(Character::isLetterOrDigit).forEach(letters::appendCodePoint);
    return letters.toString();
  }

  /** Tells whether a word is a mark that ends a sentence. */
  public static boolean endsSentence(String word) {
    return SENTENCE_ENDS.contains(word);
  }

  /** Tells whether a key negates what follows it. */
  public static boolean isNegation(String key) {
    return NEGATIONS.contains(key) || key.endsWith("n't");
  }

  /** Tells whether a character is white space, as Unicode defines it. */
  static boolean isSpace(char character) {
    return Character.isSpaceChar(character)
        || (character >= '\t' && character <= '\r')
        || character == '\u0085';
  }

  /** Folds letter case and the two apostrophes. */
  public static String key(String word) {
    return word.toLowerCase(Locale.ROOT).replace('’', '\'');
  }

  /** Tells whether a key is a mark, or a word that frames a sentence without giving its topic. */
  public static boolean isLight(String key) {
    return LIGHT.contains(key) || isMark(key);
  }

  /** Tells whether a word has no letter or digit. */
  public static boolean isMark(String word) {
    return word.codePoints().noneMatch(Character::isLetterOrDigit);
  }
}
