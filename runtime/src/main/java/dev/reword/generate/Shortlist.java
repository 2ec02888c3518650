package dev.reword.generate;

import dev.reword.Options;
import dev.reword.Output;
import dev.reword.generate.Generator.Sample;
import dev.reword.meaning.Embeddings;
import dev.reword.meaning.Original;
import dev.reword.meaning.Styling;
import dev.reword.text.WordGrams;
import dev.reword.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The samples of one sentence that are fit to return, and their ranking. */
final class Shortlist {
  private final Sentence sentence;
  private final Options options;
  private final Standards standards;
  private final Original original;
  private final Styling styling;
  private final Map<String, Candidate> byLetters = new HashMap<>();
  private final Set<String> refused = new HashSet<>();
  private final WordGrams grams;
  private final List<Candidate> fit = new ArrayList<>();
  private List<Candidate> picked = List.of();
  private List<Candidate> asked = List.of();
  private float @Nullable [] meaning;

  private static final class Candidate {
    private final String text;
    private final List<String> neighbours;
    private final boolean taught;
    private final WordGrams grams;
    private double probability;
    private double similarity = 1;
    private boolean judged;
    private double overlap;

    Candidate(String text, Sample sample) {
      neighbours = sample.neighbours();
      taught = sample.taught();
      this.text = text;
      grams = WordGrams.of(text);
    }
  }

  Shortlist(Sentence sentence, Options options, Standards standards) {
    this.standards = standards;
    this.sentence = sentence;
    this.options = options;
    grams = WordGrams.of(sentence.text());
    original = new Original(sentence.words(), options.variety(), standards.kind());
    styling = new Styling(sentence.words(), standards.kind());
  }

  Sentence sentence() {
    return sentence;
  }

  /** Returns the number of rewordings that have failed no check. */
  int size() {
    return fit.size();
  }

  /**
   * Takes in a sample, if it passes the checks that need no network. A repeat adds its probability.
   */
  void offer(Sample sample) {
    if (sample.logProbability()
            < standards.leastScore() + standards.leastPerToken() * sentence.tokens()
        || refused.contains(sample.text())) {
      return;
    }
    String text = styling.apply(sample.text());
    String letters = Words.letters(text);
    Candidate candidate = byLetters.get(letters);
    if (candidate == null) {
      if (original.fault(text).isPresent()) {
        refused.add(sample.text());
        return;
      }
      candidate = new Candidate(text, sample);
      byLetters.put(letters, candidate);
      fit.add(candidate);
    }
    candidate.probability += StrictMath.exp(sample.logProbability());
  }

  /**
   * Returns the texts whose vectors {@link #judge} needs next: those that would be picked if they
   * meant just what the sentence does. Once there are none, no other candidate can win.
   */
  List<String> unjudged() {
    picked = picks();
    asked = picked.stream().filter(candidate -> !candidate.judged).toList();
    List<String> texts = new ArrayList<>();
    if (meaning == null && !asked.isEmpty()) {
      texts.add(sentence.text());
    }
    asked.forEach(candidate -> texts.add(candidate.text));
    return texts;
  }

  /** Takes the vectors of {@link #unjudged()}, and drops the candidates too far off in meaning. */
  void judge(Iterator<float[]> vectors) {
    double least = standards.leastSimilarity() - 0.2 * (options.variety() - 0.5);
    for (Candidate candidate : asked) {
      if (meaning == null) {
        meaning = vectors.next();
      }
      candidate.similarity = Math.min(1, Embeddings.dot(meaning, vectors.next()));
      candidate.judged = true;
      if (candidate.similarity < least && !candidate.taught) {
        fit.remove(candidate);
      }
    }
  }

  /** Tells whether the last {@link #unjudged()} had nothing left to ask. */
  boolean isSettled() {
    return asked.isEmpty();
  }

  /** Returns the outputs of a settled list. */
  List<Output> best() {
    return picked.stream()
        .map(pick -> new Output(pick.text, OptionalDouble.of(pick.similarity), pick.neighbours))
        .toList();
  }

  /** Picks candidates one by one, each for its merit and for being unlike all before it. */
  private List<Candidate> picks() {
    List<Candidate> rest = new ArrayList<>(fit);
    List<Candidate> picks = new ArrayList<>();
    rest.forEach(candidate -> candidate.overlap = 0);
    WordGrams latest = grams;
    while (!rest.isEmpty() && picks.size() < options.count()) {
      for (Candidate candidate : rest) {
        candidate.overlap = Math.max(candidate.overlap, candidate.grams.overlap(latest));
      }
      Candidate next = rest.stream().max(Comparator.comparingDouble(this::merit)).orElseThrow();
      rest.remove(next);
      picks.add(next);
      latest = next.grams;
    }
    return picks;
  }

  private double merit(Candidate candidate) {
    return candidate.similarity
        + standards.scoreWeight() * StrictMath.log(candidate.probability)
        - standards.noveltyWeight() * 2 * options.variety() * candidate.overlap;
  }
}
