package dev.reword.cli;

import static dev.reword.cli.Invocation.piped;
import static dev.reword.cli.Invocation.reword;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import dev.reword.trainer.Checkpoint;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The toy task turns "we buy rice" into "rice is what we buy". Some combinations are held out. */
class TrainCommandTest {
  private static final List<String> VERBS = List.of("buy", "sell", "cook", "wash", "find");
  private static final List<String> NOUNS = List.of("rice", "fish", "corn", "salt", "tea");

  @TempDir Path folder;
  private Path pairs;
  private final Map<String, String> heldOut = new LinkedHashMap<>();

  @BeforeEach
  void writeTask() throws IOException {
    List<String> lines = new ArrayList<>();
    for (String verb : VERBS) {
      for (String noun : NOUNS) {
        String source = "we " + verb + " " + noun;
        String target = noun + " is what we " + verb;
        if (VERBS.indexOf(verb) == NOUNS.indexOf(noun)) {
          heldOut.put(source, target);
        } else {
          lines.add(new Gson().toJson(Map.of("src", source, "trg", target)));
        }
      }
    }
    pairs = Files.write(folder.resolve("pairs.jsonl"), lines);
    Map<String, Integer> ids = new LinkedHashMap<>();
    Stream.of(List.of("<pad>", "<unk>", "we", "is", "what"), VERBS, NOUNS)
        .flatMap(List::stream)
        .forEach(word -> ids.put(word, ids.size()));
    Files.writeString(
        folder.resolve("tokenizer.json"),
        """
        {"added_tokens": [], "pre_tokenizer": {"type": "Whitespace"},
         "model": {"type": "WordLevel", "unk_token": "<unk>", "vocab": %s}}
        """
            .formatted(new Gson().toJson(ids)));
  }

  private Object[] train(String run, String preset, Object... more) {
    List<Object> args = new ArrayList<>(List.of("train", pairs, "-o", folder.resolve(run)));
    args.addAll(
        List.of("--preset", preset, "--width=48", "--heads=2", "--layers=1", "--hidden=96"));
    args.addAll(List.of("--learning-rate=3e-3", "--batch-tokens=64", "--threads=1"));
    args.addAll(preset.equals("paper") ? List.of("--pretrained", folder) : List.of());
    args.addAll(List.of(more));
    return args.toArray();
  }

  private void assertSolvesTheTask(String run) {
    Path bundle = folder.resolve(run + "-bundle");
    reword("export", folder.resolve(run), "-o", bundle).succeeds();
    String input = String.join("\n", heldOut.keySet());
    List<String> outputs =
        piped(input, "paraphrase", "-i", "-", "--model", bundle, "--raw", "-n", 1)
            .succeeds()
            .out()
            .lines()
            .toList();
    List<String> expected = List.copyOf(heldOut.values());
    long right =
        IntStream.range(0, 5).filter(i -> outputs.get(i).equalsIgnoreCase(expected.get(i))).count();
    assertTrue(right >= 4, outputs.toString());
  }

  @ParameterizedTest
  @CsvSource({"compact, 200, word", "paper, 900, disambiguation"})
  void aTinyModelLearnsTheTaskAndCanBeTrainedOn(String preset, int steps, String loss) {
    String log = reword(train("run", preset, "--steps", steps, "--valid", pairs)).succeeds().err();
    assertTrue(log.matches("(?s).*validation .*" + loss + " \\d.*we buy fish  →  .*"), log);
    assertSolvesTheTask("run");
    Path bundle = folder.resolve("run-bundle");
    reword("train", pairs, "-o", folder.resolve("more"), "--from", bundle, "--steps", 2).succeeds();
    assertSolvesTheTask("more");
  }

  @ParameterizedTest
  @CsvSource({"compact, --disambiguation, true", "paper, --no-disambiguation, false"})
  void disambiguationIsASwitchInBothPresets(String preset, String flag, boolean shown) {
    String log = reword(train("run", preset, "--steps", 1, flag)).succeeds().err();
    assertEquals(shown, log.contains("  disambiguation "), log);
  }

  @Test
  void aRunThatIsKilledAndResumedEqualsAnUnbrokenOne() throws Exception {
    Process process =
        Invocation.start(
            List.of(), train("broken", "compact", "--steps=60", "--checkpoint-minutes=0"));
    try (BufferedReader log = process.errorReader()) {
      assertEquals(3, log.lines().filter(line -> line.startsWith("saved")).limit(3).count());
      process.destroyForcibly().waitFor();
    }
    long killedAt = Checkpoint.read(folder.resolve("broken")).progress().steps();
    assertTrue(killedAt >= 3 && killedAt < 60);

    reword(train("broken", "compact", "--steps=60")).succeeds();
    reword(train("whole", "compact", "--steps=60")).succeeds();
    Checkpoint resumed = Checkpoint.read(folder.resolve("broken"));
    Checkpoint whole = Checkpoint.read(folder.resolve("whole"));
    whole
        .model()
        .weights()
        .forEach(
            (name, value) ->
                assertArrayEquals(value.data(), resumed.model().weights().get(name).data(), name));
    whole
        .moments()
        .forEach(
            (name, value) ->
                assertArrayEquals(value.data(), resumed.moments().get(name).data(), name));
  }

  @Test
  void aTimeBudgetEndsTheRun() throws IOException {
    reword(train("run", "compact", "--minutes=0.01")).succeeds();
    assertTrue(Checkpoint.read(folder.resolve("run")).progress().seconds() >= 0.6);
  }

  @Test
  void aCheckpointIsNeverResumedWithOtherSettingsOrDamaged() throws IOException {
    reword(train("run", "compact", "--steps=1")).succeeds();
    reword(train("run", "compact", "--steps=2", "--seed=9")).isRefused("seed 1, not 9");
    Path file = folder.resolve("run").resolve(Checkpoint.FILE);
    byte[] bytes = Files.readAllBytes(file);
    bytes[bytes.length / 2] ^= 1;
    Files.write(file, bytes);
    reword(train("run", "compact", "--steps=2")).isRefused("is damaged");
    reword("export", folder, "-o", folder.resolve("bundle")).isRefused("no checkpoint");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"src": "a b"                 | line 2: not valid JSON
          {"src": "a b"}                | line 2: no field "trg"
          {"src": "a b", "trg": 7}      | line 2: "trg" holds no text
          {"src": " ", "trg": "a b"}    | line 2: "src" holds no text
          """)
  void aBadTrainingLineIsNamed(String line, String cause) throws IOException {
    Files.writeString(pairs, "{\"src\": \"a\", \"trg\": \"b\"}\n" + line);
    reword(train("run", "compact", "--steps=1")).isRefused(cause);
  }
}
