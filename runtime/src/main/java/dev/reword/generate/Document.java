package dev.reword.generate;

import dev.reword.Output;
import dev.reword.Result;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** One input text: its sentences, and all that lies between them, which stays as it is. */
final class Document {
  private final String text;
  private final boolean raw;
  private final List<Sentence> sentences = new ArrayList<>();
  private final List<Integer> starts = new ArrayList<>();
  private final Set<Skip> skipped = new LinkedHashSet<>();

  /** Why a sentence is left as it is. */
  enum Skip {
    SHORT("too short to reword"),
    FOREIGN("too few English words that the model knows"),
    LONG("a sentence is too long for the model, and is left as it is");

    private final String note;

    Skip(String note) {
      this.note = note;
    }
  }

  Document(String text, boolean raw) {
    this.text = text;
    this.raw = raw;
  }

  /** Adds the next sentence, which begins at the given character. */
  void add(int start, Sentence sentence) {
    starts.add(start);
    sentences.add(sentence);
  }

  void skip(Skip reason) {
    skipped.add(reason);
  }

  List<Sentence> sentences() {
    return sentences;
  }

  /**
   * Joins the sentences' outputs. A sentence with fewer than the others goes through its own again.
   */
  Result result(int count) {
    List<Output> outputs = new ArrayList<>();
    if (sentences.stream().anyMatch(sentence -> !sentence.outputs().isEmpty())) {
      Set<String> seen = new HashSet<>();
      for (int rank = 0; rank < count; rank++) {
        Output output = join(rank);
        if (raw || seen.add(output.text())) {
          outputs.add(output);
        }
      }
    }
    return new Result(text, outputs, note(outputs.size(), count));
  }

  /** The similarity of the whole is that of its sentences, weighted by their lengths. */
  private Output join(int rank) {
    StringBuilder joined = new StringBuilder();
    List<String> neighbours = new ArrayList<>();
    int end = 0;
    double similarity = 0;
    int tokens = 0;
    for (int i = 0; i < sentences.size(); i++) {
      Sentence sentence = sentences.get(i);
      List<Output> choices = sentence.outputs();
      Output choice =
          choices.isEmpty()
              ? new Output(sentence.text(), OptionalDouble.empty(), List.of())
              : choices.get(rank % choices.size());
      joined.append(text, end, starts.get(i)).append(choice.text());
      end = starts.get(i) + sentence.text().length();
      similarity += sentence.tokens() * choice.similarity().orElse(1);
      neighbours.addAll(choice.neighbours());
      tokens += sentence.tokens();
    }
    joined.append(text, end, text.length());
    return new Output(
        joined.toString(),
        raw ? OptionalDouble.empty() : OptionalDouble.of(similarity / tokens),
        neighbours);
  }

  private Optional<String> note(int found, int count) {
    List<String> notes = new ArrayList<>();
    if (sentences.isEmpty()) {
      skipped.forEach(reason -> notes.add(reason.note));
      if (notes.isEmpty()) {
        notes.add(text.isBlank() ? "the text is blank" : "the text has no prose");
      }
    } else {
      if (found < count) {
        notes.add("%d of %d rewordings passed the checks".formatted(found, count));
      }
      if (skipped.contains(Skip.LONG)) {
        notes.add(Skip.LONG.note);
      }
    }
    return notes.isEmpty() ? Optional.empty() : Optional.of(String.join("; ", notes));
  }
}
