package dev.reword.cli;

import static dev.reword.cli.Invocation.piped;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.reword.exporter.TinyBert;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected values are those of the Python originals, by benchmarks/check_metrics.py. */
class EvalCommandTest {
  private static final String CASES =
      """
      {"src":"The old ferry leaves at 6:45, weather permitting.",\
      "refs":["If the weather allows, the old ferry sails at 6:45.","The ferry goes at 6:45 if the weather is good."],\
      "outputs":["The old ferry departs at 6:45 if the weather allows.","The old ferry leaves at 6:45 in good weather."]}

      {"src":"Why won't my 3-year-old laptop (a ThinkPad) charge?",\
      "refs":["Why is my old laptop not charging?","What stops my ThinkPad from charging?"],\
      "outputs":["Why won't my 3-year-old laptop charge?","Why isn't my laptop charging?"]}
      {"src":"She paid $1,200.50 for the café's sign.",\
      "refs":["The café's sign cost her $1,200.50.","She spent $1,200.50 on the sign."],\
      "outputs":[{"text":"She paid $1,200.50 for the café's sign."},"She spent $1,200.50 for the sign."]}
      """;

  private static JsonObject eval(String cases, Object... flags) {
    List<Object> args = new ArrayList<>(List.of("eval", "-i", "-", "--format=json"));
    args.addAll(List.of(flags));
    return JsonParser.parseString(piped(cases, args.toArray()).succeeds().out()).getAsJsonObject();
  }

  @ParameterizedTest
  @CsvSource({
    "bleu,33.5824",
    "rouge_1,71.5311",
    "rouge_2,47.7031",
    "rouge_l,63.1313",
    "copy_rate,33.3333"
  })
  void matchesTheOriginals(String measure, double expected) {
    assertEquals(expected, eval(CASES).get(measure).getAsDouble(), 1e-3);
  }

  @Test
  @EnabledIfEnvironmentVariable(
      named = "CI",
      matches = "true",
      disabledReason = "it downloads 1 GB")
  void bertScoreAndPerplexityMatchTheOriginals() {
    JsonObject report =
        eval(CASES, "--bertscore=FacebookAI/roberta-base", "--perplexity=openai-community/gpt2");
    assertEquals(94.8568, report.get("bertscore").getAsDouble(), 0.01);
    assertEquals(54.2554, report.get("perplexity").getAsDouble(), 0.05);
    assertEquals("openai-community/gpt2", report.get("perplexity_model").getAsString());
  }

  @Test
  void aReportHasARowForCopying(@TempDir Path bert) throws IOException {
    TinyBert.write(bert);
    JsonObject copy = eval(CASES, "--cosine", bert, "--bertscore", bert).getAsJsonObject("copy");
    assertEquals(100, copy.get("bleu_input").getAsDouble());
    assertEquals(100, copy.get("bertscore_input").getAsDouble());
    assertEquals(1, copy.get("cosine_input").getAsDouble());
    assertTrue(copy.get("self_bleu").isJsonNull());
    String table = piped(CASES, "eval", "-i", "-").succeeds().out();
    assertTrue(table.matches("(?s)3 texts +outputs +copy +references\nbleu +33.58 .*"), table);
  }

  @Test
  void savedLinesAreComparedWithOthersByBootstrap(@TempDir Path folder) {
    Path saved = folder.resolve("saved.jsonl");
    eval(CASES.repeat(20), "--save", saved);
    JsonObject same = eval(CASES.repeat(20), "--against", saved).getAsJsonObject("difference");
    assertEquals("{\"value\":0.0,\"low\":0.0,\"high\":0.0}", same.get("bleu").toString());
    String copies = CASES.replace("\"outputs\"", "\"outputs\":[],\"was\"").repeat(20);
    JsonObject gain =
        eval(copies, "--against", saved).getAsJsonObject("difference").getAsJsonObject("copy_rate");
    // The share of 60 draws with a chance of 2 in 3 has a standard error of 6.1 points.
    assertEquals(66.7, gain.get("value").getAsDouble(), 0.1);
    assertEquals(66.7 - 1.96 * 6.1, gain.get("low").getAsDouble(), 2);
    assertEquals(66.7 + 1.96 * 6.1, gain.get("high").getAsDouble(), 2);
    piped(CASES, "eval", "-i", "-", "--against", saved).isRefused("the same sources");
  }

  @Test
  void aModelIsScoredOnPairsAlone() {
    String pair = "{\"SRC\":\"How do I learn to swim?\",\"trg\":\"How can I learn to swim?\"}";
    JsonObject report = eval(pair, "--model=qqp-diffusion");
    assertEquals(0, report.get("copy_rate").getAsDouble());
    assertTrue(report.get("self_bleu").getAsDouble() > 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"trg":"b","outputs":["c"]}           | line 5: no field "src"
          {"src":"a","outputs":["c"]}           | line 5: no field "trg" or "refs"
          {"src":"a","trg":"b"}                 | line 5: no field "outputs"
          {"src":"a","refs":[],"outputs":["c"]} | line 5: "refs" is empty
          {"src":"a","trg":"b","outputs":"c"}   | line 5: "outputs" is not a list
          {"src":"a","trg":7,"outputs":["c"]}   | line 5: "trg" holds something other than text
          {"src":"a",                           | line 5: not valid JSON
          """)
  void aBadLineIsNamed(String line, String cause) {
    piped(CASES + line, "eval", "-i", "-").isRefused(cause);
  }
}
