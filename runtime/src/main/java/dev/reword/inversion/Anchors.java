package dev.reword.inversion;

import dev.reword.onnx.Feed;
import dev.reword.text.Source.Role;
import dev.reword.text.WordTokenizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The less common words of a text, which an inverter may point at. */
public final class Anchors {
  /** How many anchors are guessed from a vector at most. */
  public static final int GUESSES = 7;

  private static final int USUAL_COUNT = GUESSES + 1;

  /** Words are listed by frequency. Those before this id come from the text's vector alone. */
  private static final int LESS_COMMON = 100;

  private Anchors() {}

  /** Returns, in order, every word that must be kept, and the rarest others up to eight in all. */
  public static int[] of(int[] ids, IntFunction<Role> role) {
    long kept = Arrays.stream(ids).filter(id -> role.apply(id) == Role.KEPT).count();
    List<Integer> rarest =
        IntStream.range(0, ids.length)
            .filter(at -> ids[at] >= LESS_COMMON && role.apply(ids[at]) == Role.CONTENT)
            .boxed()
            .sorted(Comparator.comparingInt(at -> -ids[at]))
            .limit(Math.max(0, USUAL_COUNT - kept))
            .toList();
    return IntStream.range(0, ids.length)
        .filter(at -> role.apply(ids[at]) == Role.KEPT || rarest.contains(at))
        .map(at -> ids[at])
        .toArray();
  }

  /**
   * Reads one text's anchors from a batch's guesses, surest first. The unknown word opens them, to
   * tell the inverter that they are in no order and may be wrong.
   *
   * @param ids {@link #GUESSES} words for each text
   * @param scores above zero where a word is likelier in the text than not
   */
  public static int[] guessed(long[] ids, float[] scores, int text, WordTokenizer words) {
    IntStream likely =
        IntStream.range(text * GUESSES, (text + 1) * GUESSES)
            .filter(at -> scores[at] > 0)
            .map(at -> (int) ids[at])
            .filter(id -> id != words.pad() && id != words.unknown() && !words.isPlaceholder(id));
    return IntStream.concat(IntStream.of(words.unknown()), likely).toArray();
  }

  /** Returns how many slots hold a text's anchors and at least one pad. */
  static int slots(int[] anchors) {
    return Math.max(anchors.length, USUAL_COUNT) + 1;
  }

  /**
   * Adds a batch's anchors to a step's inputs, padded to one length, as {@code source}. Their
   * {@code source_places} spread them evenly over each text's length, which tells their order and
   * no more. Pads and guesses have the place 0.
   */
  public static Feed feed(Feed feed, List<int[]> batch, List<Integer> lengths, int unknown) {
    int slots = batch.stream().mapToInt(Anchors::slots).max().orElseThrow();
    List<int[]> places = new ArrayList<>();
    for (int i = 0; i < batch.size(); i++) {
      int[] anchors = batch.get(i);
      int[] row = new int[slots];
      for (int rank = 0; rank < anchors.length && anchors[0] != unknown; rank++) {
        row[rank] = 1 + (rank + 1) * lengths.get(i) / (anchors.length + 1);
      }
      places.add(row);
    }
    return feed.with(
            "source", batch.stream().map(anchors -> Arrays.copyOf(anchors, slots)).toList())
        .with("source_places", places)
        .with("length", lengths.stream().map(length -> new int[] {length}).toList());
  }
}
