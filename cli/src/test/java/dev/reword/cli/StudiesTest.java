package dev.reword.cli;

import static dev.reword.cli.Invocation.piped;
import static dev.reword.cli.Invocation.reword;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudiesTest {
  private static final String TEXT = "What is the best way to learn to swim?";
  private static final String MODEL = "--model=qqp-diffusion";

  @TempDir Path folder;

  @Test
  void eachStepOfATraceIsWhatStoppingThereGives() {
    List<String> rows = reword("trace", TEXT, MODEL, "--steps=3").succeeds().out().lines().toList();
    assertEquals(4, rows.size());
    for (String row : rows.subList(1, 4)) {
      String[] cells = row.split(" +", 2);
      Invocation stopped =
          reword("paraphrase", TEXT, MODEL, "--raw", "-n=1", "--steps=3", "--stop-at", cells[0]);
      assertEquals(cells[1] + "\n", stopped.succeeds().out());
    }
  }

  @Test
  void aTextInATableIsNoFormula() throws IOException {
    reword(
            "trace",
            "=SUM(A1,A2) is how big?",
            MODEL,
            "--keep==SUM(A1,A2)",
            "--variety=0",
            "-o",
            folder.resolve("t.csv"))
        .succeeds();
    for (String row : Files.readAllLines(folder.resolve("t.csv")).subList(1, 3)) {
      assertTrue(row.matches("\\d+,\"[^=].*"), row);
    }
  }

  @Test
  void aFileGivesCurvesAndTheGapToTheBestStep() throws IOException {
    String pair = "{\"src\":\"" + TEXT + "\",\"trg\":\"How do I learn to swim?\"}";
    String out =
        piped(pair, "trace", "-i", "-", MODEL, "--steps=4", "-o", folder.resolve("curves"))
            .succeeds()
            .out();
    assertTrue(out.matches("(?s).*\nbleu: best [\\d.]+ at time \\d+, last [\\d.]+, gap .*"), out);
    List<String> rows = Files.readAllLines(folder.resolve("curves.csv"));
    assertEquals(List.of("time,bleu,self_bleu", 5), List.of(rows.get(0), rows.size()));
    assertEquals(800, ImageIO.read(folder.resolve("curves.png").toFile()).getWidth());
  }

  @Test
  void ambiguityIsMappedAndNeverReplacesItsInput() throws IOException {
    Path pairs =
        Files.writeString(
            folder.resolve("pairs.csv"), "src,trg\n" + TEXT + ",How can one swim well?");
    reword("ambiguity", "-i", pairs, "-o", folder.resolve("map")).succeeds();
    List<String> rows = Files.readAllLines(folder.resolve("map.csv"));
    assertEquals(List.of("1,1,0.00000", 442), List.of(rows.get(1), rows.size()));
    assertEquals(800, ImageIO.read(folder.resolve("map.png").toFile()).getWidth());
    reword("ambiguity", "-i", pairs, "-o", folder.resolve("pairs")).isRefused("replace the input");
  }
}
