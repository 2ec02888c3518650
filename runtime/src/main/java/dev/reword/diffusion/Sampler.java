package dev.reword.diffusion;

import dev.reword.bundle.Bundle;
import dev.reword.generate.Generator.BatchSampler;
import dev.reword.generate.Generator.Sample;
import dev.reword.onnx.Feed;
import dev.reword.onnx.Network;
import dev.reword.onnx.Outputs;
import dev.reword.rounding.Draft;
import dev.reword.rounding.Lattice;
import dev.reword.text.Source;
import dev.reword.text.Tokenizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The sampling loop: predict, round, and noise the result afresh to a lower level. Each sample
 * draws from a generator of its own, so nothing about it depends on the rest of its batch.
 */
public final class Sampler implements BatchSampler {
  private static final double LENGTH_TEMPERATURE = 0.7;

  private final Network network;
  private final Geometry geometry;
  private final Tokenizer tokenizer;
  private final Plan plan;

  /** Samples from a network that reads the given tokenizer's ids. */
  public Sampler(Network network, Geometry geometry, Tokenizer tokenizer, Plan plan) {
    this.network = network;
    this.geometry = geometry;
    this.tokenizer = tokenizer;
    this.plan = plan;
  }

  @Override
  public List<Sample> sample(List<Source> sources, List<RandomGenerator> randoms) {
    return new Batch(sources, randoms).run(time -> {});
  }

  @Override
  public void trace(
      Source source, List<RandomGenerator> randoms, BiConsumer<Integer, List<String>> watcher) {
    Batch batch = new Batch(List.of(source), randoms);
    batch.run(time -> watcher.accept(time, batch.results().stream().map(Sample::text).toList()));
  }

  /** The state of one batch on its way through the steps. */
  private final class Batch {
    private final List<Source> sources;
    private final List<RandomGenerator> randoms;
    private final List<Draft> drafts = new ArrayList<>();
    private final int samples;
    private final int sourceLength;
    private final int positions;
    private final boolean[] stopped;
    private final Feed feed = new Feed();
    private @Nullable Lattice first;

    Batch(List<Source> sources, List<RandomGenerator> randoms) {
      this.sources = sources;
      this.randoms = randoms;
      samples = randoms.size();
      sourceLength = sources.get(0).ids().length;
      positions = geometry.canvas().positions(sourceLength);
      for (int sample = 0; sample < samples; sample++) {
        Source source = sources.get(sample / (samples / sources.size()));
        drafts.add(new Draft(source, source.ids(), tokenizer.pad(), positions, plan.runnersUp()));
      }
      stopped = new boolean[samples];
    }

    List<Sample> run(IntConsumer afterStep) {
      feed.with(
          "source",
          sources.stream().map(s -> tokenizer.padded(s.ids(), sourceLength + 1)).toList());
      feed.with("style", styles(plan.styles()), samples, 3);
      try (Outputs encoded = network.run(Bundle.ENCODER, feed, null)) {
        if (geometry.pointer()) {
          feed.with("length", lengths(encoded.floats("length_scores")), samples, 1);
        }
        // At the first step there is next to no signal, so any previous prediction will do.
        float[] estimate = geometry.pointer() ? new float[0] : new float[vectorCells()];
        for (int time : plan.times()) {
          prepare(time, estimate);
          try (Outputs step = network.run(Bundle.STEP, feed, encoded)) {
            estimate = geometry.pointer() ? estimate : step.floats("estimate");
            boolean running = round(Lattice.of(step, positions), plan.untilStable());
            afterStep.accept(time);
            if (!running) {
              break;
            }
          }
        }
      }
      return results();
    }

    List<Sample> results() {
      return IntStream.range(0, samples).mapToObj(this::result).toList();
    }

    private long[] styles(List<Style> styles) {
      return randoms.stream()
          .flatMapToLong(random -> Arrays.stream(styles.get(random.nextInt(styles.size())).rows()))
          .toArray();
    }

    /** Draws each sample's length from the length head, by the Gumbel trick. */
    private long[] lengths(float[] scores) {
      int classes = geometry.canvas().lengthClasses();
      long[] lengths = new long[samples];
      for (int sample = 0; sample < samples; sample++) {
        double best = Double.NEGATIVE_INFINITY;
        for (int c = Math.max(0, Canvas.MAX_SHRINK + 1 - sourceLength); c < classes; c++) {
          double gumbel = -StrictMath.log(randoms.get(sample).nextExponential());
          double score =
              scores[sample * classes + c] + LENGTH_TEMPERATURE * gumbel + plan.lengthBias() * c;
          if (score > best) {
            best = score;
            lengths[sample] = (long) sourceLength + c - Canvas.MAX_SHRINK;
          }
        }
      }
      return lengths;
    }

    private int vectorCells() {
      return samples * positions * geometry.wordWidth();
    }

    private void prepare(int time, float[] estimate) {
      long[] times = new long[samples];
      Arrays.fill(times, time);
      feed.with("time", times, samples, 1);
      float[] epsilon = new float[vectorCells()];
      int cells = epsilon.length / samples;
      for (int sample = 0; sample < samples; sample++) {
        RandomGenerator random = randoms.get(sample);
        for (int i = sample * cells; i < (sample + 1) * cells; i++) {
          epsilon[i] = (float) random.nextGaussian();
        }
      }
      feed.with("epsilon", epsilon, samples, positions, geometry.wordWidth());
      if (geometry.pointer()) {
        feed.with("previous_words", drafts.stream().map(Draft::words).toList());
      } else {
        feed.with("previous_estimate", estimate, samples, positions, geometry.wordWidth());
      }
    }

    /** Rounds the samples that have not stopped, and tells whether any goes on. */
    private boolean round(Lattice lattice, boolean untilStable) {
      first = first == null ? lattice : first;
      boolean running = false;
      for (int sample = 0; sample < samples; sample++) {
        if (!stopped[sample]) {
          stopped[sample] = !drafts.get(sample).round(lattice, sample) && untilStable;
          running |= !stopped[sample];
        }
      }
      return running;
    }

    /** The probability is the first step's, since later ones have seen the sample and agree. */
    private Sample result(int sample) {
      Lattice judge = geometry.pointer() ? first : null;
      return drafts
          .get(sample)
          .result(words -> judge == null ? 0 : judge.logProbability(sample, words), List.of());
    }
  }
}
