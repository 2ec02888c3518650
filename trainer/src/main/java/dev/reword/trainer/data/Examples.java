package dev.reword.trainer.data;

import dev.reword.RewordException;
import dev.reword.diffusion.Canvas;
import dev.reword.text.Source;
import dev.reword.text.Source.Role;
import dev.reword.text.Tokenizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tokenized pairs, drawn by weight in batches whose sources all have one length. */
public final class Examples {
  /** The weight of a pair whose target has a word that the model could never produce. */
  private static final double UNREACHABLE_WEIGHT = 0.3;

  /** The error in the length that a network is told, so that it treats it as a hint. */
  private static final int[] LENGTH_ERRORS = {-2, -1, -1, 0, 0, 0, 0, 0, 0, 1, 1, 2};

  private final List<Example> examples = new ArrayList<>();
  private final double[] cumulative;
  private final int[] firstOfLength;

  /** One tokenized pair. Neither side has a pad. */
  public static final class Example {
    private final int[] source;
    private final int[] target;
    private final double weight;
    private List<int[]> allTargets;

    /** Wraps the ids of the two sides. */
    public Example(int[] source, int[] target, double weight) {
      this.source = source;
      this.target = target;
      this.weight = weight;
      allTargets = List.of(target);
    }

    /** Returns the source's ids. */
    public int[] source() {
      return source;
    }

    /** Returns the target's ids. */
    public int[] target() {
      return target;
    }

    /** Returns the ids of every target that this pair's source has. */
    public List<int[]> allTargets() {
      return allTargets;
    }
  }

  /** Tokenizes the pairs that fit the canvas. */
  public Examples(List<Pair> pairs, Tokenizer tokenizer, Canvas canvas) {
    double[] weights = weights(pairs);
    Map<String, List<Integer>> bySource =
        IntStream.range(0, weights.length)
            .boxed()
            .collect(
                Collectors.groupingBy(
                    i -> pairs.get(i).source(), LinkedHashMap::new, Collectors.toList()));
    List.copyOf(bySource.values()).parallelStream()
        .map(group -> fitting(group, pairs, weights, tokenizer, canvas))
        .forEachOrdered(examples::addAll);
    if (examples.isEmpty()) {
      throw new RewordException(
          "no pair fits the model, which takes texts of up to " + canvas.maxTokens() + " tokens");
    }
    examples.sort(Comparator.comparingInt(example -> example.source.length));
    cumulative = new double[examples.size() + 1];
    firstOfLength = new int[canvas.maxTokens() + 2];
    for (int i = 0; i < examples.size(); i++) {
      cumulative[i + 1] = cumulative[i] + examples.get(i).weight;
      firstOfLength[examples.get(i).source.length + 1]++;
    }
    Arrays.parallelPrefix(firstOfLength, Integer::sum);
  }

  /** Tells whether a model with this canvas can learn a pair of these lengths. */
  public static boolean fits(int[] source, int[] target, Canvas canvas) {
    return canvas.takes(source.length) && target.length <= canvas.positions(source.length);
  }

  /** Tokenizes the pairs at some indices, which have one source. */
  private static List<Example> fitting(
      List<Integer> group, List<Pair> pairs, double[] weights, Tokenizer tokenizer, Canvas canvas) {
    Source source = tokenizer.encode(pairs.get(group.get(0)).source());
    List<int[]> targets = new ArrayList<>();
    List<Example> found = new ArrayList<>();
    for (int i : group) {
      int[] target = source.encode(pairs.get(i).target());
      if (fits(source.ids(), target, canvas)) {
        boolean unreachable = Arrays.stream(target).anyMatch(id -> source.role(id) == Role.BARRED);
        Example example =
            new Example(source.ids(), target, weights[i] * (unreachable ? UNREACHABLE_WEIGHT : 1));
        example.allTargets = targets;
        targets.add(target);
        found.add(example);
      }
    }
    return found;
  }

  /**
   * Weighs each pair down by how many pairs its two texts are in. A question that was asked a
   * hundred times makes thousands of loose pairs, which would drown out the rest.
   */
  public static double[] weights(List<Pair> pairs) {
    Map<String, Integer> asSource = new HashMap<>();
    Map<String, Integer> asTarget = new HashMap<>();
    for (Pair pair : pairs) {
      asSource.merge(pair.source(), 1, Integer::sum);
      asTarget.merge(pair.target(), 1, Integer::sum);
    }
    return pairs.stream()
        .mapToDouble(
            pair ->
                (double) asSource.getOrDefault(pair.source(), 1)
                    * asTarget.getOrDefault(pair.target(), 1))
        .map(product -> Math.pow(product, -0.35))
        .toArray();
  }

  /** Returns a length that may be a little off, from 1 to a limit. */
  public static int lengthHint(int length, int limit, RandomGenerator random) {
    return Math.max(
        1, Math.min(length + LENGTH_ERRORS[random.nextInt(LENGTH_ERRORS.length)], limit));
  }

  /** Returns the number of pairs that fit. */
  public int size() {
    return examples.size();
  }

  /** Returns one pair of each source. */
  public List<Example> sources() {
    return examples.stream().filter(pair -> pair.target == pair.allTargets.get(0)).toList();
  }

  /** Draws pairs with about the given number of source tokens in all. */
  public List<Example> draw(int tokens, RandomGenerator random) {
    Example first = draw(0, examples.size(), random);
    int length = first.source.length;
    int from = firstOfLength[length];
    int to = firstOfLength[length + 1];
    List<Example> batch = new ArrayList<>(List.of(first));
    while (batch.size() < Math.min(tokens / (length + 1), 4 * (to - from))) {
      batch.add(draw(from, to, random));
    }
    return batch;
  }

  private Example draw(int from, int to, RandomGenerator random) {
    int found =
        Arrays.binarySearch(cumulative, random.nextDouble(cumulative[from], cumulative[to]));
    return examples.get(found >= 0 ? found : -found - 2);
  }
}
