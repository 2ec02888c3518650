package dev.reword.autoregressive;

import dev.reword.autoregressive.AutoregressiveGenerator.Shape;
import dev.reword.bundle.Bundle;
import dev.reword.generate.Generator.BatchSampler;
import dev.reword.generate.Generator.Sample;
import dev.reword.onnx.Feed;
import dev.reword.onnx.Network;
import dev.reword.onnx.Outputs;
import dev.reword.text.Source;
import dev.reword.text.Source.Role;
import dev.reword.text.Tokenizer;
import dev.reword.text.WordTokenizer;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Draws each token at a temperature. The network hands its keys and values on from step to step.
 */
record TokenSampler(Network network, Tokenizer tokenizer, Shape shape, double temperature)
    implements BatchSampler {
  @Override
  public List<Sample> sample(List<Source> sources, List<RandomGenerator> randoms) {
    int length = sources.get(0).ids().length;
    List<Text> texts = new ArrayList<>();
    for (int i = 0; i < randoms.size(); i++) {
      texts.add(new Text(sources.get(i / (randoms.size() / sources.size())), randoms.get(i), this));
    }
    Feed feed =
        new Feed()
            .with(
                "source",
                sources.stream().map(s -> tokenizer.padded(s.ids(), length + 1)).toList());
    for (int layer = 0; layer < shape.decoder().layers(); layer++) {
      feed.with("previous_own_keys_" + layer, new float[0], texts.size(), 0, shape.width())
          .with("previous_own_values_" + layer, new float[0], texts.size(), 0, shape.width());
    }
    try (Outputs encoded = network.run(Bundle.ENCODER, feed, null)) {
      write(texts, shape.canvas().positions(length), feed, encoded);
    }
    return texts.stream().map(Text::result).toList();
  }

  private void write(List<Text> texts, int positions, Feed feed, Outputs encoded) {
    Outputs last = null;
    try {
      for (int at = 0; at < positions && texts.stream().anyMatch(text -> !text.ended); at++) {
        feed.with("previous_words", texts.stream().map(text -> new int[] {text.last()}).toList())
            .with("position", new long[] {at}, 1, 1);
        Outputs before = last;
        last = network.run(Bundle.STEP, feed, before == null ? encoded : encoded.after(before));
        if (before != null) {
          before.close();
        }
        float[] scores = last.floats("scores");
        int slots = scores.length / texts.size();
        for (int i = 0; i < texts.size(); i++) {
          texts.get(i).extend(scores, i * slots, slots);
        }
      }
    } finally {
      if (last != null) {
        last.close();
      }
    }
  }

  /** One sample, as far as it is written. A pad opens it and ends it. */
  private static final class Text {
    private final Source source;
    private final RandomGenerator random;
    private final TokenSampler sampler;
    private final List<Integer> ids = new ArrayList<>();
    private double logProbability;
    private boolean ended;

    Text(Source source, RandomGenerator random, TokenSampler sampler) {
      this.source = source;
      this.random = random;
      this.sampler = sampler;
    }

    int last() {
      return ids.isEmpty() ? sampler.tokenizer.pad() : ids.get(ids.size() - 1);
    }

    /**
     * Draws from log probabilities. Each is taken from the best, so that a low temperature works.
     */
    void extend(float[] scores, int first, int slots) {
      if (ended) {
        return;
      }
      float best = Float.NEGATIVE_INFINITY;
      for (int slot = 0; slot < slots; slot++) {
        best = source.role(id(slot)) == Role.BARRED ? best : Math.max(best, scores[first + slot]);
      }
      double[] sums = new double[slots];
      double sum = 0;
      for (int slot = 0; slot < slots; slot++) {
        double scaled = (scores[first + slot] - best) / sampler.temperature;
        sum += scaled < -20 || source.role(id(slot)) == Role.BARRED ? 0 : StrictMath.exp(scaled);
        sums[slot] = sum;
      }
      double drawn = random.nextDouble(sum);
      int slot = 0;
      while (sums[slot] <= drawn) {
        slot++;
      }
      logProbability += scores[first + slot];
      ended = id(slot) == sampler.tokenizer.pad();
      if (!ended) {
        ids.add(id(slot));
      }
    }

    /** With a word list, the slots after the common words point at the source and its pad. */
    private int id(int slot) {
      if (!(sampler.tokenizer instanceof WordTokenizer words) || slot < words.commonWords()) {
        return slot;
      }
      int at = slot - words.commonWords();
      return at < source.ids().length ? source.ids()[at] : words.pad();
    }

    Sample result() {
      String text = source.decode(ids.stream().mapToInt(id -> id).toArray());
      return new Sample(text, logProbability, List.of(), List.of());
    }
  }
}
