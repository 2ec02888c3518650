package dev.reword.cli;

import static dev.reword.cli.Invocation.reword;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.reword.NeighbourIndex;
import dev.reword.Options;
import dev.reword.Output;
import dev.reword.Result;
import dev.reword.Reword;
import dev.reword.RewordException;
import dev.reword.exporter.TinyBert;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tiny inverters, trained on a toy corpus through the command. */
class InversionTest {
  private static final List<String> CORPUS = new ArrayList<>();

  @TempDir static Path folder;

  @BeforeAll
  static void trainBothPresets() throws IOException {
    for (String verb : List.of("do", "can")) {
      for (String rest : List.of("cook", "cook rice", "rice", "rice cook")) {
        CORPUS.addAll(List.of("how " + verb + " i " + rest + " ?", "i " + verb + " " + rest));
      }
    }
    // Each text is paired with itself spaced out, so SimCSE pushes all the texts apart.
    Stream<String> rows = CORPUS.stream().map(text -> text + "," + text.replace(" ", "  "));
    Files.write(folder.resolve("pairs.csv"), Stream.concat(Stream.of("src,trg"), rows).toList());
    Files.write(folder.resolve("corpus.txt"), CORPUS);
    TinyBert.write(folder.resolve("bert"));
    String log =
        train(
            "compact", "pairs.csv", "--width=32", "--steps=500", "--encoder-steps=5", "--tau=0.2");
    assertTrue(log.contains("contrast "), log);
    train(
        "paper",
        "pairs.csv",
        "--width=16",
        "--encoder-steps=250",
        "--steps=2200",
        "--pretrained=" + folder.resolve("bert"));
    reword(
            "index",
            folder.resolve("corpus.txt"),
            "-o",
            folder.resolve("index"),
            "--model",
            model("compact"))
        .succeeds();
  }

  private static String train(String preset, String data, String... more) {
    Path run = folder.resolve(preset + "-run");
    List<Object> args =
        new ArrayList<>(List.of("train", folder.resolve(data), "-o", run, "--preset", preset));
    args.addAll(
        List.of(
            "--kind=inversion", "--heads=2", "--layers=2", "--encoder-layers=1", "--hidden=32"));
    args.addAll(List.of("--learning-rate=1e-2", "--batch-tokens=64", "--threads=1"));
    args.addAll(List.of(more));
    String log = reword(args.toArray()).succeeds().err();
    reword("export", run, "-o", model(preset)).succeeds();
    return log;
  }

  private static Path model(String preset) {
    return folder.resolve(preset);
  }

  private static void assertRebuilt(List<String> outputs) {
    long right =
        IntStream.range(0, CORPUS.size())
            .filter(
                i ->
                    outputs
                        .get(i)
                        .replace(" ", "")
                        .equalsIgnoreCase(CORPUS.get(i).replace(" ", "")))
            .count();
    assertTrue(right >= 0.75 * CORPUS.size(), outputs.toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"compact", "paper"})
  void aTinyModelInvertsTheCorpus(String preset) {
    Path corpus = folder.resolve("corpus.txt");
    assertRebuilt(
        reword("paraphrase", "-i", corpus, "--model", model(preset), "--raw", "--rho=1", "-n=1")
            .succeeds()
            .out()
            .lines()
            .toList());
    try (Reword reword = Reword.load(model(preset))) {
      assertRebuilt(reword.invert(reword.embed(CORPUS)));
    }
  }

  @Test
  void outputsDependOnTheTextAloneAndDepartAsRhoFalls() {
    try (Reword reword = Reword.load(model("compact"))) {
      Options loose = Options.builder().raw(true).rho(0.3).build();
      List<Result> together = reword.generate(CORPUS, loose);
      assertEquals(together, CORPUS.stream().map(text -> reword.generate(text, loose)).toList());
      List<Result> tight = reword.generate(CORPUS, Options.builder().raw(true).rho(1).build());
      assertTrue(distinct(together) > distinct(tight));
    }
  }

  private static long distinct(List<Result> results) {
    return results.stream().mapToLong(result -> result.texts().stream().distinct().count()).sum();
  }

  @Test
  void anAnalogyNamesTwoNeighboursAndNeverTheInput() {
    try (Reword reword = Reword.load(model("compact"));
        NeighbourIndex index = NeighbourIndex.open(folder.resolve("index"))) {
      assertEquals(CORPUS.get(2), index.nearest(reword.embed(CORPUS).get(2), 1).get(0).text());
      Options options = Options.builder().raw(true).count(20).analogy(index).build();
      for (Output output : reword.generate("How do I cook rice?", options).outputs()) {
        assertTrue(CORPUS.containsAll(output.neighbours()));
        assertNotEquals(output.neighbours().get(0), output.neighbours().get(1));
        assertFalse(output.neighbours().contains("how do i cook rice ?"));
      }
    }
    String json =
        reword(
                "paraphrase",
                "i do cook",
                "--model",
                model("compact"),
                "--raw",
                "--format=jsonl",
                "--analogy",
                folder.resolve("index"))
            .succeeds()
            .out();
    assertTrue(json.contains("\"neighbours\":[\""), json);
  }

  @Test
  void anIndexIsRefusedByAnotherEncoderAndReplacesNoOtherFiles() {
    reword(
            "paraphrase",
            "i do cook",
            "--model",
            model("paper"),
            "--analogy",
            folder.resolve("index"))
        .isRefused("another encoder");
    reword("paraphrase", "i do cook", "--model", model("paper"), "--analogy", folder)
        .isRefused("not an index");
    reword("index", folder.resolve("corpus.txt"), "-o", folder, "--model", model("paper"))
        .isRefused("holds other files");
  }

  @Test
  void whatBelongsToTheOtherGeneratorIsRefused() {
    reword("paraphrase", "i do cook", "--model", model("compact"), "--steps=3")
        .isRefused("are for diffusion");
    reword("paraphrase", "i do cook", "--rho=0.9").isRefused("are for inversion");
    reword("paraphrase", "i do cook", "--rho=0").isRefused("rho must be above 0");
    reword("paraphrase", "i do cook", "--rho=1.01").isRefused("at most 1");
    reword(
            "index",
            "--model=qqp-diffusion",
            folder.resolve("corpus.txt"),
            "-o",
            folder.resolve("x"))
        .isRefused("only an inversion model");
  }

  @Test
  void aBadVectorIsRefused() {
    try (Reword reword = Reword.load(model("compact"))) {
      var error = assertThrows(RewordException.class, () -> reword.invert(List.of(new float[3])));
      assertEquals("a vector must have 32 values, not 3", error.getMessage());
      assertThrows(RewordException.class, () -> reword.invert(List.of(new float[32])));
    }
  }

  @Test
  void aBundleIsAdaptedOnPlainSentences() {
    String log =
        reword(
                "train",
                folder.resolve("corpus.txt"),
                "-o",
                folder.resolve("more"),
                "--from",
                model("compact"),
                "--steps=1",
                "--threads=1")
            .succeeds()
            .err();
    assertTrue(log.contains("how do i cook rice ?  →  How do i cook rice"), log);
    assertFalse(log.contains("contrast"), log);
  }
}
