package dev.reword.inversion;

import dev.reword.bundle.Bundle;
import dev.reword.generate.Generator.Sample;
import dev.reword.onnx.Feed;
import dev.reword.onnx.Network;
import dev.reword.onnx.Outputs;
import dev.reword.onnx.Steps;
import dev.reword.rounding.Draft;
import dev.reword.rounding.Lattice;
import dev.reword.text.Source;
import dev.reword.text.Tokenizer;
import dev.reword.text.WordTokenizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Walks back from a text's vector through the encoder's layers, to words. */
public final class Inverter {
  private final Network network;
  private final Layers layers;
  private final Tokenizer tokenizer;
  private final boolean runnersUp;

  /** Stands for a word that a step is not shown. */
  private final int hidden;

  /** One vector to invert, and what else is known of its text. */
  public static final class Job {
    private final float[] vector;
    private final Source source;
    private final List<String> neighbours;
    private final RandomGenerator random;
    private int[] anchors;
    private int length;

    /**
     * Makes a job. With a length of 0, the length and the anchors are guessed from the vector.
     *
     * @param source what spells the result
     * @param neighbours the two sentences of the vector's analogy, if it came from one
     */
    public Job(
        float[] vector,
        Source source,
        int[] anchors,
        int length,
        List<String> neighbours,
        RandomGenerator random) {
      this.vector = vector;
      this.source = source;
      this.anchors = anchors;
      this.length = length;
      this.neighbours = neighbours;
      this.random = random;
    }
  }

  /** Inverts with a network that reads the given tokenizer's ids. */
  public Inverter(Network network, Layers layers, Tokenizer tokenizer, boolean runnersUp) {
    this.network = network;
    this.layers = layers;
    this.tokenizer = tokenizer;
    this.runnersUp = runnersUp;
    hidden = tokenizer instanceof WordTokenizer words ? words.unknown() : -1;
  }

  /** Returns a sample for each job. Those whose tensors have one shape run together. */
  List<Sample> invert(List<Job> jobs) {
    if (tokenizer instanceof WordTokenizer words) {
      guess(jobs.stream().filter(job -> job.length == 0).toList(), words);
    }
    Sample[] samples = new Sample[jobs.size()];
    for (List<Integer> group :
        IntStream.range(0, jobs.size())
            .boxed()
            .collect(Collectors.groupingBy(i -> shape(jobs.get(i))))
            .values()) {
      List<Sample> results = walk(group.stream().map(jobs::get).toList());
      IntStream.range(0, group.size()).forEach(i -> samples[group.get(i)] = results.get(i));
    }
    return List.of(samples);
  }

  private List<Integer> shape(Job job) {
    return List.of(layers.canvas().positions(job.length), Anchors.slots(job.anchors));
  }

  private Feed vectors(List<Job> jobs) {
    float[] all = new float[jobs.size() * layers.width()];
    for (int i = 0; i < jobs.size(); i++) {
      System.arraycopy(jobs.get(i).vector, 0, all, i * layers.width(), layers.width());
    }
    return new Feed().with("embedding", all, jobs.size(), 1, layers.width());
  }

  private void guess(List<Job> jobs, WordTokenizer words) {
    if (!jobs.isEmpty()) {
      try (Outputs outputs = network.run(Bundle.GUESS, vectors(jobs), null)) {
        long[] lengths = outputs.integers("length");
        long[] ids = outputs.integers("anchors");
        float[] scores = outputs.floats("anchor_scores");
        for (int i = 0; i < jobs.size(); i++) {
          jobs.get(i).length = (int) lengths[i];
          jobs.get(i).anchors = Anchors.guessed(ids, scores, i, words);
        }
      }
    }
  }

  /** Returns a sample for each job, of which all have the same number of positions. */
  public List<Sample> walk(List<Job> jobs) {
    int count = jobs.size();
    int positions = layers.canvas().positions(jobs.get(0).length);
    List<Draft> drafts = new ArrayList<>();
    for (Job job : jobs) {
      drafts.add(new Draft(job.source, job.anchors, tokenizer.pad(), positions, runnersUp));
    }
    Feed feed =
        Anchors.feed(
            vectors(jobs),
            jobs.stream().map(job -> job.anchors).toList(),
            jobs.stream().map(job -> job.length).toList(),
            hidden);
    float[] states = new float[count * positions * layers.width()];
    feed.with("previous_states", states, count, positions, layers.width());
    int unrounded = layers.pointer() ? 1 : layers.steps();
    Lattice lattice = null;
    for (int layer = layers.steps(); ; layer -= unrounded) {
      Lattice last = lattice;
      Iterator<Feed> steps =
          IntStream.iterate(layer, above -> above - 1)
              .limit(unrounded)
              .mapToObj(read -> step(read, jobs, drafts, last))
              .iterator();
      try (Outputs step = Steps.run(network, feed, "states", steps, null)) {
        lattice = round(feed, step, drafts);
      }
      if (layer == unrounded) {
        return results(jobs, drafts, lattice);
      }
    }
  }

  /** Draws a step's noise, and shows it the words that the last step was surest of. */
  private Feed step(int layer, List<Job> jobs, List<Draft> drafts, @Nullable Lattice last) {
    int positions = drafts.get(0).words().length;
    float[] epsilon = new float[jobs.size() * positions * layers.width()];
    List<int[]> shown = new ArrayList<>();
    for (int i = 0; i < jobs.size(); i++) {
      int[] words = drafts.get(i).words();
      int[] row = new int[positions];
      Arrays.fill(row, hidden);
      if (last != null) {
        double[] sureness = last.logProbabilities(i, words);
        IntStream.range(0, positions)
            .boxed()
            .sorted(Comparator.comparingDouble(position -> -sureness[position]))
            .limit(Math.round(layers.shareShown(layer) * positions))
            .forEach(position -> row[position] = words[position]);
      }
      for (int position = 0; position < positions; position++) {
        layers.noise(
            epsilon, i * positions + position, row[position] != hidden, jobs.get(i).random);
      }
      shown.add(row);
    }
    return new Feed()
        .with("layer", jobs.stream().map(job -> new int[] {layer}).toList())
        .with("previous_words", shown)
        .with("epsilon", epsilon, jobs.size(), positions, layers.width());
  }

  private Lattice round(Feed feed, Outputs step, List<Draft> drafts) {
    try (Outputs head = network.run(Bundle.HEAD, feed, step)) {
      Lattice lattice = Lattice.of(head, drafts.get(0).words().length);
      IntStream.range(0, drafts.size()).forEach(i -> drafts.get(i).round(lattice, i));
      return lattice;
    }
  }

  private List<Sample> results(List<Job> jobs, List<Draft> drafts, Lattice last) {
    return IntStream.range(0, jobs.size())
        .mapToObj(
            i ->
                drafts
                    .get(i)
                    .result(
                        words -> layers.pointer() ? last.logProbability(i, words) : 0,
                        jobs.get(i).neighbours))
        .toList();
  }
}
