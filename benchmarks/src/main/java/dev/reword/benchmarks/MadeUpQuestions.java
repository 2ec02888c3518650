package dev.reword.benchmarks;

import dev.reword.trainer.data.Pair;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Questions of about QQP's length, to time a model where QQP, which may not be shared, is absent.
 */
public final class MadeUpQuestions {
  private static final List<String> OPENINGS =
      List.of(
          "How do I",
          "How can you",
          "What is the best way to",
          "Is it hard to",
          "Why should I",
          "Where can I");
  private static final List<String> TASKS =
      List.of(
          "learn Spanish",
          "find a good job",
          "save more money",
          "start a small business",
          "lose weight",
          "write a first novel",
          "prepare for an interview",
          "fix a slow laptop",
          "make new friends",
          "buy a used car",
          "cook brown rice",
          "study quantum physics");
  private static final List<String> SETTINGS =
      List.of(
          "",
          "",
          " in Canada",
          " at home",
          " as a student",
          " in 30 days",
          " without any help",
          " after work");
  private static final List<String> CONDITIONS =
      List.of(
          "",
          "",
          "",
          " this year",
          " if I have very little time",
          " when nothing else seems to work");

  private MadeUpQuestions() {}

  /** Returns the same pairs at every call. Their two sides are unrelated, since both are inputs. */
  public static List<Pair> pairs(int count) {
    RandomGenerator random = new SplittableRandom(0);
    return Stream.generate(() -> new Pair(question(random), question(random)))
        .limit(count)
        .toList();
  }

  private static String question(RandomGenerator random) {
    return pick(OPENINGS, random)
        + " "
        + pick(TASKS, random)
        + pick(SETTINGS, random)
        + pick(CONDITIONS, random)
        + "?";
  }

  private static String pick(List<String> choices, RandomGenerator random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
