package dev.reword.generate;

import dev.reword.Options;
import dev.reword.generate.Generator.BatchSampler;
import dev.reword.generate.Generator.Sample;
import dev.reword.text.Source;
import dev.reword.text.WordGrams;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Draws numbered samples for a batch, each by minimum Bayes-risk selection if that is asked for.
 */
final class Draws {
  /** The most samples of one text in one pass, which bounds the memory that a pass needs. */
  private static final int SAMPLES_PER_PASS = 24;

  private Draws() {}

  /** Returns how many samples of each text go through the network together. */
  static int perPass(int count, Options options) {
    return Math.min(count * options.mbr(), SAMPLES_PER_PASS);
  }

  /**
   * Returns, for each sentence, its samples number {@code first} and the {@code count − 1} next.
   */
  static List<List<Sample>> draw(
      BatchSampler sampler, List<Sentence> batch, int first, int count, Options options) {
    List<Source> sources = batch.stream().map(Sentence::source).toList();
    List<List<Sample>> drawn = new ArrayList<>();
    batch.forEach(sentence -> drawn.add(new ArrayList<>()));
    int end = (first + count) * options.mbr();
    for (int from = first * options.mbr(); from < end; from += SAMPLES_PER_PASS) {
      int each = Math.min(SAMPLES_PER_PASS, end - from);
      List<RandomGenerator> randoms = new ArrayList<>();
      for (Sentence sentence : batch) {
        IntStream.range(from, from + each)
            .forEach(
                number -> randoms.add(Sentence.random(sentence.text(), options.seed(), number)));
      }
      List<Sample> samples = sampler.sample(sources, randoms);
      for (int i = 0; i < batch.size(); i++) {
        drawn.get(i).addAll(samples.subList(i * each, (i + 1) * each));
      }
    }
    return drawn.stream().map(samples -> select(samples, options.mbr())).toList();
  }

  private static List<Sample> select(List<Sample> samples, int among) {
    return IntStream.range(0, samples.size() / among)
        .mapToObj(group -> consensus(samples.subList(group * among, (group + 1) * among)))
        .toList();
  }

  /** Returns the sample that shares most with the others: the one with the least Bayes risk. */
  static Sample consensus(List<Sample> samples) {
    if (samples.size() == 1) {
      return samples.get(0);
    }
    List<WordGrams> grams = samples.stream().map(sample -> WordGrams.of(sample.text())).toList();
    int best = 0;
    double bestShared = -1;
    for (int i = 0; i < grams.size(); i++) {
      double shared = grams.stream().mapToDouble(grams.get(i)::overlap).sum();
      if (shared > bestShared) {
        best = i;
        bestShared = shared;
      }
    }
    return samples.get(best);
  }
}
