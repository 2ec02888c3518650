package dev.reword.cli;

import static dev.reword.cli.Invocation.piped;
import static dev.reword.cli.Invocation.reword;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.reword.Options;
import dev.reword.Reword;
import dev.reword.bundle.Bundle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParaphraseCommandTest {
  private static final String TEXT = "What is the best way to visit Tromsø?";

  private static Set<String> firstOutputsKeys(String line) {
    JsonObject json = JsonParser.parseString(line).getAsJsonObject();
    return json.getAsJsonArray("outputs").get(0).getAsJsonObject().keySet();
  }

  @Test
  void printsWhatTheLibraryGives() {
    List<String> printed =
        reword("paraphrase", TEXT, "-n", 3, "--seed", 4).succeeds().out().lines().toList();
    try (Reword library = Reword.load("paraphrase-en")) {
      assertEquals(
          library.generate(TEXT, Options.builder().count(3).seed(4).build()).texts(), printed);
    }
    assertEquals(3, printed.size());
  }

  @Test
  void simplifyDropsAnAsideUnlessItIsKept() {
    String text = "The council purchased the building (a former school) in 1990.";
    assertEquals(
        "The council bought the building in 1990.",
        reword("simplify", text, "-n", 1).succeeds().out().strip());
    List<String> kept =
        reword("simplify", text, "--keep", "school").succeeds().out().lines().toList();
    assertTrue(!kept.isEmpty() && kept.stream().allMatch(t -> t.contains("school")), "" + kept);
  }

  @Test
  void jsonlHasALinePerInputLine() {
    String input = "\uFEFF" + TEXT + "\r\n\r\n" + TEXT;
    List<String> lines =
        piped(input, "paraphrase", "-i", "-", "-n", 1, "--format", "jsonl")
            .succeeds()
            .out()
            .lines()
            .toList();
    assertEquals(
        List.of(
            lines.get(2),
            "{\"input\":\"\",\"outputs\":[],\"note\":\"the text is blank\"}",
            lines.get(0)),
        lines);
    assertEquals(Set.of("text", "similarity"), firstOutputsKeys(lines.get(0)));
  }

  @Test
  void rawLeavesOutTheSimilarity() {
    String line =
        reword(
                "paraphrase",
                TEXT,
                "--raw",
                "--format=jsonl",
                "--spacing=even",
                "--stop-at=auto",
                "--mbr=2")
            .succeeds()
            .out();
    assertEquals(Set.of("text"), firstOutputsKeys(line));
  }

  @Test
  void aTextMayOpenWithADashOrAnAtSign() {
    String out =
        reword("paraphrase", "- " + TEXT, "@ann " + TEXT, "-n", 1, "--raw").succeeds().out();
    assertTrue(out.startsWith("- ") && out.contains("@ann"), out);
  }

  @Test
  void aBadLineLeavesTheOldOutput(@TempDir Path folder) throws IOException {
    Path input =
        Files.write(folder.resolve("in.txt"), new byte[] {'o', 'k', '\n', 'c', (byte) 0xE9});
    Path output = Files.writeString(folder.resolve("out.txt"), "old");
    reword("paraphrase", "-i", input, "-o", output).isRefused("line 2: not UTF-8");
    reword("paraphrase", "-i", input, "-o", input).isRefused("would replace the input");
    assertEquals("old", Files.readString(output));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --model=nothing       | unknown model "nothing"
          --model=no/such/model | no such folder
          --count=0             | from 1 to 100
          --count=many          | many
          --stop-at=0           | 1 to 2000
          --stop-at=soon        | a time or "auto"
          --spacing=wide        | even or noise-heavy
          --device=cuda         | onnxruntime_gpu
          --encoding=klingon    | no encoding is named
          --colour              | unknown option --colour
          --input=file.txt      | either texts, or a file
          """)
  void badUsageIsOneLine(String flag, String cause) {
    reword("paraphrase", TEXT, flag).isRefused(cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "paraphrase",
        "simplify",
        "augment",
        "train",
        "export",
        "index",
        "eval",
        "trace",
        "ambiguity",
        "bench",
        "models",
        "completion"
      })
  void everyHelpHasAnExample(String command) {
    Invocation help = reword(command, "--help").succeeds();
    assertTrue(help.out().contains("\n  reword " + command), help.out());
    assertFalse(help.out().contains("null"), help.out());
  }

  @Test
  void modelsListsTheShippedOnes() {
    List<String> lines = reword("models").succeeds().out().lines().toList();
    assertEquals(Bundle.generators(), lines.stream().map(line -> line.split(" ")[0]).toList());
    assertTrue(lines.get(0).matches("paraphrase-en  edit-diffusion  int8  [23]\\d\\.\\d MB"));
  }

  @Test
  void benchCountsWhatItTimes(@TempDir Path folder) throws IOException {
    Path pairs =
        Files.writeString(
            folder.resolve("pairs.csv"), "src,trg\n" + (TEXT + "," + TEXT + "\n").repeat(3));
    for (String engine : List.of("--threads=2", "--pytorch")) {
      String out = reword("bench", "-i", pairs, "--only=raw", engine).succeeds().out();
      assertTrue(out.matches("(?s).*both sides, raw +6 +30 .*"), out);
      out = reword("bench", "-i", pairs, "--only=default", engine).succeeds().out();
      assertTrue(out.matches("(?s).*sources, default +3 +[1-9].*"), out);
    }
  }
}
