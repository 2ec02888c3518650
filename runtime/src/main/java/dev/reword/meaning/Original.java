package dev.reword.meaning;

import dev.reword.text.Words;
import dev.reword.text.Words.Word;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A sentence, and the changes to it that a sentence encoder would miss but a reader would not. */
public final class Original {
  private static final String STRAY_MARK = "^[,;:.]|[,;:] ?[,;:.?!]|[^.]\\.\\.(?!\\.)";
  private static final String DOUBLE_HISS = "(?:[sxz]|[cs]h)['’]s\\b";
  private static final String A_WITH_A_PLURAL = "\\ban? [a-z]+[^\\Waisu]s(?=[,.?!]|$)";

  /** Neighbours that do not go together: ",,", "bus's", "a savings.". */
  private static final Pattern CLASH =
      Pattern.compile(String.join("|", STRAY_MARK, DOUBLE_HISS, A_WITH_A_PLURAL));

  private static final String BRACKETS = "()[]{}\"“”";

  private final String text;
  private final List<Word> words;
  private final Claims claims;
  private final long ownClashes;
  private final int leeway;
  private final Kind kind;

  /** How a model makes its samples, which decides what can go wrong in them. */
  public enum Kind {
    /** Written afresh, word by word. */
    REWRITTEN,
    /** Made by edits from a table, which change the frame of a sentence only as a whole. */
    EDITED,
    /** Made by such edits, and by leaving details out. */
    SIMPLIFIED
  }

  /** What can be wrong with a rewording. */
  public enum Fault {
    /** It is the original, but for case and punctuation, or with words removed. */
    NOT_REWORDED,
    /** A kept span is gone, doubled or out of order, or a bracket is. */
    KEPT_SPAN,
    /** It has a name or number that the original lacks, or lacks a number. */
    NAME_OR_NUMBER,
    /** A negation came, went or moved. */
    NEGATION,
    /** From and to, or who does what to whom, changed. */
    ROLES,
    /** It is about another person: I, we, you, he or she. */
    PERSON,
    /** It asks another kind of question, or asks where the original tells. */
    QUESTION,
    /** An auxiliary verb, a conjunction or a pronoun came, went or became another kind. */
    GRAMMAR,
    /** Content words came or went without others in their place. */
    CONTENT,
    /** It repeats a word, has neighbours that clash, or stops too soon or too late. */
    STUTTER
  }

  /**
   * Reads a sentence.
   *
   * @param variety from 0 to 1; above one half, content words may come and go more freely
   */
  public Original(List<Word> words, double variety, Kind kind) {
    this.kind = kind;
    this.words = words;
    text = Words.join(words);
    claims = new Claims(text);
    ownClashes = clashes(text);
    leeway = variety > 0.5 ? 1 : 0;
  }

  /** Returns the first thing found wrong with a rewording. */
  public Optional<Fault> fault(String rewording) {
    Claims other = new Claims(rewording);
    if (Words.letters(rewording).equals(Words.letters(text)) || other.keys().isEmpty()) {
      return Optional.of(Fault.NOT_REWORDED);
    }
    if (other.doubles() > claims.doubles() || clashes(rewording) > ownClashes) {
      return Optional.of(Fault.STUTTER);
    }
    if (claims.negated().size() != other.negated().size()
        || claims.negatesAWordOf(other)
        || other.negatesAWordOf(claims)) {
      return Optional.of(Fault.NEGATION);
    }
    if (kind == Kind.SIMPLIFIED) {
      return addition(rewording, other);
    }
    return change(rewording, other)
        .or(() -> kind == Kind.EDITED ? Optional.empty() : slip(rewording, other));
  }

  private static long clashes(String sentence) {
    return CLASH.matcher(sentence).results().count();
  }

  /** Finds what a simplification says that the sentence does not. */
  private Optional<Fault> addition(String rewording, Claims other) {
    if (!isBalanced(rewording) && isBalanced(text)) {
      return Optional.of(Fault.KEPT_SPAN);
    }
    if (!claims.numbers().containsAll(other.numbers())) {
      return Optional.of(Fault.NAME_OR_NUMBER);
    }
    if (other.danglesBeside(claims)) {
      return Optional.of(Fault.STUTTER);
    }
    return other.directsLike(claims) ? Optional.empty() : Optional.of(Fault.ROLES);
  }

  private static boolean isBalanced(String sentence) {
    return marks(sentence, "([{“").length() == marks(sentence, ")]}”").length()
        && marks(sentence, "\"").length() % 2 == 0;
  }

  /** Finds what no paraphrase may change. */
  private Optional<Fault> change(String rewording, Claims other) {
    if (other.isShortened(claims)) {
      return Optional.of(Fault.NOT_REWORDED);
    }
    if (!keepsSpans(rewording) || !marks(rewording, BRACKETS).equals(marks(text, BRACKETS))) {
      return Optional.of(Fault.KEPT_SPAN);
    }
    if (!claims.numbers().equals(other.numbers()) || !claims.keys().containsAll(other.names())) {
      return Optional.of(Fault.NAME_OR_NUMBER);
    }
    if (!claims.sameThirdPersons(other)) {
      return Optional.of(Fault.PERSON);
    }
    if (losesItsQuestion(rewording, other)) {
      return Optional.of(Fault.QUESTION);
    }
    if (other.repeats() > claims.repeats()) {
      return Optional.of(Fault.STUTTER);
    }
    boolean sameRoles = claims.sameDirections(other) && other.movesFrom(claims) <= 1;
    return sameRoles ? Optional.empty() : Optional.of(Fault.ROLES);
  }

  /** A question may become a wish, as "I want to know…" is, but no other statement. */
  private boolean losesItsQuestion(String rewording, Claims other) {
    if (claims.opensWithQuestionWord() && !other.frame().hasQuestionWord()) {
      return true;
    }
    boolean tells = other.opensWithSubject() && !claims.opensWithSubject();
    boolean asked = claims.frame().asks().contains("whether");
    return tells && (rewording.endsWith("?") || (asked && !other.wishes()));
  }

  /** Finds the slips of a model that writes every word afresh. */
  private Optional<Fault> slip(String rewording, Claims other) {
    if (!claims.negated().equals(other.negated())) {
      return Optional.of(Fault.NEGATION);
    }
    if (!claims.samePersons(other)) {
      return Optional.of(Fault.PERSON);
    }
    if (!claims.frame().asks().equals(other.frame().asks())) {
      return Optional.of(Fault.QUESTION);
    }
    if (!claims.frame().agreesWith(other.frame())
        || !claims.frame().joints().equals(other.frame().joints())) {
      return Optional.of(Fault.GRAMMAR);
    }
    if (other.danglesBeside(claims)
        || marks(rewording, ".?!").length() > marks(text, ".?!").length()) {
      return Optional.of(Fault.STUTTER);
    }
    return swapsContent(other) ? Optional.empty() : Optional.of(Fault.CONTENT);
  }

  private boolean keepsSpans(String rewording) {
    int from = 0;
    for (Word word : words) {
      if (word.kept()) {
        int at = rewording.indexOf(word.text(), from);
        if (at < 0) {
          return false;
        }
        from = at + word.text().length();
      }
    }
    return true;
  }

  private static String marks(String text, String kinds) {
    return text.chars()
        .filter(mark -> kinds.indexOf(mark) >= 0)
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }

  /** A content word may be replaced, but none goes without a replacement, and few are new. */
  private boolean swapsContent(Claims other) {
    Set<String> before = claims.content();
    Set<String> after = other.content();
    long dropped = before.stream().filter(stem -> !after.contains(stem)).count();
    long added = after.stream().filter(stem -> !before.contains(stem)).count();
    return Math.abs(dropped - added) <= leeway;
  }
}
