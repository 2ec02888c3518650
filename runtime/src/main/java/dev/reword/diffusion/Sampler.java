package dev.reword.diffusion;

import dev.reword.bundle.Bundle;
import dev.reword.generate.Generator.BatchSampler;
import dev.reword.generate.Generator.Sample;
import dev.reword.onnx.Feed;
import dev.reword.onnx.Network;
import dev.reword.onnx.Outputs;
import dev.reword.onnx.Steps;
import dev.reword.rounding.Draft;
import dev.reword.rounding.Lattice;
import dev.reword.text.Source;
import dev.reword.text.Tokenizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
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
    return new Batch(sources, randoms).run(null);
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

    List<Sample> run(@Nullable IntConsumer afterStep) {
      feed.with(
          "source",
          sources.stream().map(s -> tokenizer.padded(s.ids(), sourceLength + 1)).toList());
      feed.with("style", styles(plan.styles()), samples, 3);
      try (Outputs encoded = network.run(Bundle.ENCODER, feed, null)) {
        if (geometry.pointer()) {
          feed.with("length", lengths(encoded.floats("length_scores")), samples, 1);
        } else {
          // At the first step there is next to no signal, so any previous prediction will do.
          float[] zeros = new float[vectorCells()];
          feed.with("previous_estimate", zeros, samples, positions, geometry.wordWidth());
        }
        for (List<Integer> times : stretches(afterStep != null)) {
          Iterator<Feed> steps = times.stream().map(this::step).iterator();
          String state = geometry.pointer() ? null : "estimate";
          try (Outputs last = Steps.run(network, feed, state, steps, encoded)) {
            boolean running = round(Lattice.of(last, positions), plan.untilStable());
            if (afterStep != null) {
              afterStep.accept(times.get(0));
            }
            if (!running) {
              break;
            }
          }
        }
      }
      return results();
    }

    /** Cuts the times wherever something needs the rounded words. */
    private List<List<Integer>> stretches(boolean watched) {
      return geometry.pointer() || watched || plan.untilStable() || plan.runnersUp()
          ? plan.times().stream().map(List::of).toList()
          : List.of(plan.times());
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

    private Feed step(int time) {
      long[] times = new long[samples];
      Arrays.fill(times, time);
      Feed own = new Feed().with("time", times, samples, 1);
      float[] epsilon = new float[vectorCells()];
      int cells = epsilon.length / samples;
      for (int sample = 0; sample < samples; sample++) {
        RandomGenerator random = randoms.get(sample);
        for (int i = sample * cells; i < (sample + 1) * cells; i++) {
          epsilon[i] = (float) random.nextGaussian();
        }
      }
      own.with("epsilon", epsilon, samples, positions, geometry.wordWidth());
      return geometry.pointer()
          ? own.with("previous_words", drafts.stream().map(Draft::words).toList())
          : own;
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
