package dev.reword.trainer.inversion;

import dev.reword.inversion.Anchors;
import dev.reword.inversion.Inverter.Job;
import dev.reword.inversion.Perturbations;
import dev.reword.text.Source;
import dev.reword.text.Source.Role;
import dev.reword.text.WordTokenizer;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** What a compact inverter is told of one text in training, as imperfect as it will be in use. */
final class Clues {
  /** The share of texts whose anchors are guessed, so that one model works with and without. */
  private static final double GUESSED = 0.35;

  /** The chance that an anchor which need not be kept is left for the vector to supply. */
  private static final double LEFT_OUT = 0.1;

  private static final double LOWEST_RHO = 0.55;
  private static final double LOWEST_GUESSED_RHO = 0.9;

  private final int[] anchors;

  /** The cosine between the text's vector and the one that is inverted. */
  private final double rho;

  private Clues(int[] anchors, double rho) {
    this.anchors = anchors;
    this.rho = rho;
  }

  static Clues draw(int[] text, int[] guessed, WordTokenizer words, RandomGenerator random) {
    double departure = Math.pow(random.nextDouble(), 2);
    if (random.nextDouble() < GUESSED) {
      return new Clues(guessed, 1 - (1 - LOWEST_GUESSED_RHO) * departure);
    }
    int[] own =
        Arrays.stream(Anchors.of(text, words::duty))
            .filter(id -> words.duty(id) == Role.KEPT || random.nextDouble() >= LEFT_OUT)
            .toArray();
    return new Clues(own, 1 - (1 - LOWEST_RHO) * departure);
  }

  /** Returns the job of inverting a text's vector with these clues. */
  Job job(float[] c, int length, WordTokenizer words, RandomGenerator random) {
    boolean guessed = anchors.length > 0 && anchors[0] == words.unknown();
    Source source = guessed ? words.unseen() : words.encode(List.of());
    return new Job(
        Perturbations.atCosine(c, rho, random), source, anchors, length, List.of(), random);
  }

  /** Returns a text with the unknown word for each that can be neither written nor pointed at. */
  int[] reachable(int[] text, WordTokenizer words) {
    return Arrays.stream(text)
        .map(
            id ->
                id < words.commonWords() || Arrays.stream(anchors).anyMatch(a -> a == id)
                    ? id
                    : words.unknown())
        .toArray();
  }
}
