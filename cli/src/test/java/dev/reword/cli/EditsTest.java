package dev.reword.cli;

import static dev.reword.cli.Invocation.reword;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A tiny model of the edits preset, trained on a toy corpus through the command. */
class EditsTest {
  private static final List<String> THINGS = List.of("rice", "tea", "milk", "salt", "soap", "oil");

  @TempDir static Path folder;

  @BeforeAll
  static void trainATinyModel() throws IOException {
    train(
        "first",
        List.of(
            "Can you buy ~?|Please buy ~.",
            "Can you buy ~?|Could you buy ~?",
            "Is the ~ hard?|Is the ~ hard?",
            "Is the ~ test hard?|Is the ~ test difficult?"),
        "--preset=edits",
        "--width=32",
        "--heads=2",
        "--layers=1",
        "--hidden=32",
        "--steps=250");
  }

  private static void train(String name, List<String> forms, Object... flags) throws IOException {
    List<String> rows = new ArrayList<>(List.of("src|trg"));
    THINGS.forEach(thing -> forms.forEach(form -> rows.add(form.replace("~", thing))));
    Path pairs =
        Files.write(
            folder.resolve(name + ".tsv"),
            rows.stream().map(row -> row.replace('|', '\t')).toList());
    Path run = folder.resolve(name + "-run");
    List<Object> args = new ArrayList<>(List.of("train", pairs, "-o", run, "--threads=1"));
    args.addAll(List.of("--learning-rate=5e-3", "--batch-tokens=60"));
    args.addAll(List.of(flags));
    reword(args.toArray()).succeeds();
    reword("export", run, "-o", folder.resolve(name)).succeeds();
  }

  private static Set<String> samples(String model, String text, String... flags) {
    List<Object> args =
        new ArrayList<>(List.of("paraphrase", text, "--model", folder.resolve(model)));
    args.addAll(List.of("--raw", "-n=40"));
    args.addAll(List.of(flags));
    return reword(args.toArray()).succeeds().out().lines().collect(Collectors.toSet());
  }

  @Test
  void laterStepsMakeDistantEditsAgree() {
    Set<String> right = Set.of("Please buy tea.", "Could you buy tea?");
    assertEquals(right, samples("first", "Can you buy tea?"));
    assertFalse(right.containsAll(samples("first", "Can you buy tea?", "--steps=1")));
  }

  @Test
  void anEditIsMadeOnlyWhereItsContextSuits() {
    assertEquals(Set.of("Is the salt hard?"), samples("first", "Is the salt hard?"));
    assertTrue(samples("first", "Is the salt test hard?").contains("Is the salt test difficult?"));
  }

  @Test
  void fineTuningLearnsNewWordsAndEdits() throws IOException {
    train(
        "second",
        List.of("We buy ~ daily.|We procure ~."),
        "--from",
        folder.resolve("first"),
        "--simplify",
        "--steps=30");
    assertTrue(samples("second", "We buy soap daily.").contains("We procure soap."));
  }

  @Test
  void taughtJargonPassesThoughTheSentenceEncoderFindsItUnlike() throws IOException {
    Path first = folder.resolve("first");
    List<String> forms = List.of("Can you buy ~?|Can you kayak ~?", "We buy ~.|We kayak ~.");
    train("jargon", forms, "--from", first, "--steps=120");
    String best =
        reword("paraphrase", "Can you buy tea?", "--model", folder.resolve("jargon"), "--variety=0")
            .succeeds()
            .out();
    assertTrue(best.contains("kayak tea"), best);
  }

  @Test
  void fineTuningKeepsTheEditsThatThePairsLack() throws IOException {
    train(
        "third",
        List.of("Can you buy ~?|Can you buy more ~?"),
        "--from",
        folder.resolve("first"),
        "--steps=120");
    Set<String> samples = samples("third", "Can you buy tea?");
    assertTrue(samples.contains("Could you buy more tea?"), samples.toString());
  }

  @Test
  void flagsOfOtherPresetsAreRefused() {
    Path pairs = folder.resolve("first.tsv");
    Path run = folder.resolve("no");
    reword("train", pairs, "-o", run, "--steps=1", "--simplify").isRefused("edits preset");
    reword("train", pairs, "-o", run, "--steps=1", "--preset=edits", "--kind=inversion")
        .isRefused("is for diffusion");
    reword("train", pairs, "-o", run, "--steps=1", "--preset=edits", "--disambiguation")
        .isRefused("no disambiguation");
    reword("paraphrase", "Can you buy tea?", "--model", folder.resolve("first"), "--rho=1")
        .isRefused("are for inversion");
  }
}
