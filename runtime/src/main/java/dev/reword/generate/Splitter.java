package dev.reword.generate;

import dev.reword.generate.Document.Skip;
import dev.reword.text.KeptSpans;
import dev.reword.text.Layout;
import dev.reword.text.Source;
import dev.reword.text.Source.Role;
import dev.reword.text.Span;
import dev.reword.text.Words;
import dev.reword.text.Words.Word;
import java.util.Arrays;
import java.util.List;

/** Cuts a text into sentences that a model can take, and leaves out those that it cannot. */
final class Splitter {
  private static final int MIN_WORDS = 3;

  /** The share of a sentence's words that must be everyday English for it to be reworded. */
  private static final double MIN_KNOWN_SHARE = 0.3;

  private final Engine engine;
  private final KeptSpans kept;
  private final boolean raw;

  Splitter(Engine engine, KeptSpans kept, boolean raw) {
    this.engine = engine;
    this.kept = kept;
    this.raw = raw;
  }

  /** A raw sample is of the whole line where that fits, as in the papers. */
  Document split(String text) {
    Document document = new Document(text, raw);
    for (Span line : Layout.prose(text)) {
      Sentence whole = sentence(line.of(text));
      if (raw && fits(whole)) {
        add(document, line.start(), whole);
        continue;
      }
      for (Span span : Layout.sentences(whole.words(), line, text)) {
        Sentence sentence = span.equals(line) ? whole : sentence(span.of(text));
        if (fits(sentence)) {
          add(document, span.start(), sentence);
        } else {
          for (Span clause : Layout.clauses(sentence.words(), span)) {
            add(document, clause.start(), sentence(clause.of(text)));
          }
        }
      }
    }
    return document;
  }

  private Sentence sentence(String text) {
    List<Word> words = kept.split(text);
    return new Sentence(text, words, engine.tokenizer().encode(words));
  }

  private boolean fits(Sentence sentence) {
    return sentence.tokens() <= engine.generator().maxTokens();
  }

  private void add(Document document, int start, Sentence sentence) {
    if (!fits(sentence)) {
      document.skip(Skip.LONG);
    } else if (sentence.tokens() == 0 || (!raw && wordCount(sentence) < MIN_WORDS)) {
      document.skip(Skip.SHORT);
    } else if (!raw && isForeign(sentence)) {
      document.skip(Skip.FOREIGN);
    } else {
      document.add(start, sentence);
    }
  }

  private static long wordCount(Sentence sentence) {
    return sentence.words().stream().filter(word -> !Words.isMark(word.text())).count();
  }

  private static boolean isForeign(Sentence sentence) {
    Source source = sentence.source();
    long marks =
        sentence.words().stream().filter(word -> !word.kept() && Words.isMark(word.text())).count();
    long known = Arrays.stream(source.ids()).filter(id -> source.role(id) != Role.KEPT).count();
    return known - marks < MIN_KNOWN_SHARE * wordCount(sentence);
  }
}
