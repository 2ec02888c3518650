package dev.reword.generate;

import dev.reword.Options;
import dev.reword.Output;
import dev.reword.generate.Generator.Sample;
import dev.reword.meaning.Embeddings;
import dev.reword.meaning.Original;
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
  private final Map<String, Candidate> byLetters = new HashMap<>();
  private final Set<String> refused = new HashSet<>();
  private final List<Candidate> unjudged = new ArrayList<>();
  private final List<Candidate> passed = new ArrayList<>();
  private float @Nullable [] meaning;

  private static final class Candidate {
    private final String text;
    private final List<String> neighbours;
    private final WordGrams grams;
    private double probability;
    private double similarity;
    private double overlap;

    Candidate(String text, List<String> neighbours) {
      this.neighbours = neighbours;
      this.text = text;
      grams = WordGrams.of(text);
    }
  }

  Shortlist(Sentence sentence, Options options, Standards standards) {
    this.standards = standards;
    this.sentence = sentence;
    this.options = options;
    original = new Original(sentence.words(), options.variety(), standards.kind());
  }

  Sentence sentence() {
    return sentence;
  }

  /** Returns the number of rewordings that have passed every check. */
  int size() {
    return passed.size();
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
    String text = original.framed(sample.text());
    String letters = Words.letters(text);
    Candidate candidate = byLetters.get(letters);
    if (candidate == null) {
      if (original.fault(text).isPresent()) {
        refused.add(sample.text());
        return;
      }
      candidate = new Candidate(text, sample.neighbours());
      byLetters.put(letters, candidate);
      unjudged.add(candidate);
    }
    candidate.probability += StrictMath.exp(sample.logProbability());
  }

  /** Returns the texts whose vectors {@link #judge} needs next. */
  List<String> unjudged() {
    List<String> texts = new ArrayList<>();
    if (meaning == null && !unjudged.isEmpty()) {
      texts.add(sentence.text());
    }
    unjudged.forEach(candidate -> texts.add(candidate.text));
    return texts;
  }

  /**
   * Takes the vectors of {@link #unjudged()}, and passes the candidates close enough in meaning.
   */
  void judge(Iterator<float[]> vectors) {
    double least = standards.leastSimilarity() - 0.2 * (options.variety() - 0.5);
    for (Candidate candidate : unjudged) {
      if (meaning == null) {
        meaning = vectors.next();
      }
      candidate.similarity = Math.min(1, Embeddings.dot(meaning, vectors.next()));
      if (candidate.similarity >= least) {
        passed.add(candidate);
      }
    }
    unjudged.clear();
  }

  /** Picks the outputs one by one, each for its merit and for being unlike all before it. */
  List<Output> best() {
    List<Candidate> rest = new ArrayList<>(passed);
    List<Output> outputs = new ArrayList<>();
    WordGrams latest = WordGrams.of(sentence.text());
    while (!rest.isEmpty() && outputs.size() < options.count()) {
      for (Candidate candidate : rest) {
        candidate.overlap = Math.max(candidate.overlap, candidate.grams.overlap(latest));
      }
      Candidate next = rest.stream().max(Comparator.comparingDouble(this::merit)).orElseThrow();
      rest.remove(next);
      outputs.add(new Output(next.text, OptionalDouble.of(next.similarity), next.neighbours));
      latest = next.grams;
    }
    return outputs;
  }

  private double merit(Candidate candidate) {
    return candidate.similarity
        + standards.scoreWeight() * StrictMath.log(candidate.probability)
        - standards.noveltyWeight() * 2 * options.variety() * candidate.overlap;
  }
}
