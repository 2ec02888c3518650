package dev.reword.text;

import dev.reword.text.Words.Word;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the prose in a text, and its sentences and clauses. The rest is layout. */
public final class Layout {
  private static final Pattern LINE = Pattern.compile("\\V++");

  /** Indentation, and the marks of headings, lists, quotations and tasks. */
  private static final Pattern LEAD =
      Pattern.compile(
          "(?:[\\h\\uFEFF>•]|(?:#{1,6}|[-*+–—◦▪]|\\[[ xX]]|\\(?(?:\\d{1,3}(?:\\.\\d{1,3}){0,5}|[a-z]|[ivx]{2,4})[.)])(?=\\h))*+");

  private static final Pattern FENCE = Pattern.compile("```[^`]*+|~~~.*+");
  private static final Set<String> CLAUSE_ENDS = Set.of(",", ";", ":", "—", "–", "-");

  private Layout() {}

  /** Returns each line without its marks and outer space, except fenced code and table rows. */
  public static List<Span> prose(String text) {
    List<Span> spans = new ArrayList<>();
    Matcher lead = LEAD.matcher(text);
    boolean inCode = false;
    for (Matcher line = LINE.matcher(text); line.find(); ) {
      int start = lead.region(line.start(), line.end()).lookingAt() ? lead.end() : line.start();
      int end = line.end();
      while (end > start && Words.isSpace(text.charAt(end - 1))) {
        end--;
      }
      if (FENCE.matcher(text).region(start, end).matches()) {
        inCode = !inCode;
      } else if (!inCode && start < end && text.charAt(start) != '|') {
        spans.add(new Span(start, end));
      }
    }
    return spans;
  }

  /** Splits a line, given with its words, into sentences. No kept span is cut. */
  public static List<Span> sentences(List<Word> words, Span line, String text) {
    BreakIterator breaks = BreakIterator.getSentenceInstance(Locale.ENGLISH);
    breaks.setText(line.of(text));
    BitSet starts = new BitSet();
    for (int at = breaks.first(); at != BreakIterator.DONE; at = breaks.next()) {
      starts.set(at);
    }
    List<Span> spans = Words.spans(words);
    // The iterator takes a full stop before a small letter for an abbreviation's, but the words
    // hold those already, so one that stands alone ends a sentence typed without capitals.
    return cut(
        words,
        line,
        i ->
            Words.endsSentence(words.get(i - 1).text())
                || (starts.get(spans.get(i).start()) && mayEndSentence(words.get(i - 1))));
  }

  /** An abbreviation's or a title's full stop ends no sentence, but a quotation's may. */
  private static boolean mayEndSentence(Word word) {
    return !word.kept() || !word.text().endsWith(".");
  }

  /** Splits a sentence, given with its words, after each comma, colon, semicolon and dash. */
  public static List<Span> clauses(List<Word> words, Span sentence) {
    return cut(words, sentence, i -> CLAUSE_ENDS.contains(words.get(i - 1).text()));
  }

  private static List<Span> cut(List<Word> words, Span whole, IntPredicate startsPart) {
    List<Span> spans = Words.spans(words);
    List<Span> parts = new ArrayList<>();
    for (int from = 0, i = 1; i <= words.size(); i++) {
      if (i == words.size() || (!words.get(i).gap().isEmpty() && startsPart.test(i))) {
        parts.add(
            new Span(
                whole.start() + spans.get(from).start(), whole.start() + spans.get(i - 1).end()));
        from = i;
      }
    }
    return parts;
  }
}
