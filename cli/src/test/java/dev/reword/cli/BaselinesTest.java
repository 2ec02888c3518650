package dev.reword.cli;

import static dev.reword.cli.Invocation.reword;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.reword.exporter.TinyBert;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The papers' baselines at toy size, through the same commands as the generators. */
class BaselinesTest {
  private static final List<String> SOURCES = List.of("how do i cook", "i cook rice", "can rice");
  private static final List<String> TARGETS =
      List.of("how can i cook", "i do cook rice", "cook rice");

  @TempDir static Path folder;

  @BeforeAll
  static void writeThePairs() throws IOException {
    List<String> rows = new ArrayList<>(List.of("src,trg"));
    SOURCES.forEach(source -> rows.add(source + "," + TARGETS.get(SOURCES.indexOf(source))));
    Files.write(folder.resolve("pairs.csv"), rows);
    // Each text is paired with itself spaced out, so SimCSE pushes all the texts apart.
    Stream<String> selves = SOURCES.stream().map(text -> text + "," + text.replace(" ", "  "));
    Files.write(folder.resolve("selves.csv"), Stream.concat(Stream.of("src,trg"), selves).toList());
    TinyBert.write(folder.resolve("bert"));
  }

  private static Invocation train(String kind, String preset, Object... more) {
    Path data = folder.resolve(kind.equals("autoregressive") ? "pairs.csv" : "selves.csv");
    List<Object> args =
        new ArrayList<>(List.of("train", data, "-o", folder.resolve(kind + preset)));
    args.addAll(
        List.of("--kind", kind, "--preset", preset, "--pretrained", folder.resolve("bert")));
    args.addAll(List.of("--width=16", "--heads=2", "--layers=1", "--hidden=32", "--max-tokens=6"));
    args.addAll(List.of("--learning-rate=1e-2", "--batch-tokens=40", "--threads=1"));
    args.addAll(List.of(more));
    return reword(args.toArray());
  }

  private static List<String> outputs(Path model, Object... flags) {
    List<Object> args = new ArrayList<>(List.of("paraphrase", "--model", model, "--raw"));
    args.addAll(SOURCES);
    args.addAll(List.of(flags));
    return reword(args.toArray())
        .succeeds()
        .out()
        .lines()
        .map(line -> line.toLowerCase(Locale.ROOT))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "autoregressive, compact, 250, --temperature=0.1",
    "autoregressive, paper, 600, --temperature=0.1",
    "autoregressive-inversion, paper, 400, --temperature=0.1",
    "diffusion-inversion, paper, 900, --steps=13",
    "direct, paper, 400, --rho=1"
  })
  void aTinyBaselineLearnsItsTask(String kind, String preset, int steps, String flag) {
    boolean inverts = !kind.equals("autoregressive");
    train(kind, preset, "--steps", steps, inverts ? "--encoder-steps=150" : "--seed=1").succeeds();
    Path model = folder.resolve("model-" + kind + preset);
    reword("export", folder.resolve(kind + preset), "-o", model).succeeds();
    assertEquals(inverts ? SOURCES : TARGETS, outputs(model, "-n=1", flag));
    if (!inverts) {
      assertTrue(outputs(model, "-n=10", "--temperature=50").stream().distinct().count() > 10);
      reword("paraphrase", "rice", "--model", model, "--steps=2").isRefused("are for diffusion");
      reword("trace", "rice", "--model", model).isRefused("only a diffusion model");
    }
  }

  @Test
  void whatMakesNoBaselineIsRefused() {
    train("direct", "compact", "--steps=1").isRefused("--preset paper");
    train("diffusion-inversion", "compact", "--steps=1").isRefused("--preset paper");
    reword("paraphrase", "how do i cook", "--temperature=1").isRefused("autoregressive");
    reword("paraphrase", "how do i cook", "--temperature=0").isRefused("above 0");
  }
}
