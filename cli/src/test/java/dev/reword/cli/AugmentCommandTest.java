package dev.reword.cli;

import static dev.reword.cli.Invocation.reword;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AugmentCommandTest {
  private static final String TEXT = "What is the best way to find a café?";
  private static final String VARIANT =
      reword("paraphrase", TEXT, "-n", 1).succeeds().out().strip();

  @TempDir Path folder;

  private String augment(String name, String content, Charset charset) throws IOException {
    Path input = Files.writeString(folder.resolve(name), content, charset);
    Path output = folder.resolve("out");
    reword("augment", input, "-o", output, "-n", 1, "--encoding", charset).succeeds();
    return Files.readString(output, charset);
  }

  @Test
  void aSpreadsheetsFileComesBackAsItWasSaved() throws IOException {
    String head = "\uFEFFMy questions;;\r\n\r\nid;Text;note\r\n";
    String row = "007;%s;\"two\r\nlines\"\r\n";
    String rest = ";;\r\n\"008\";=IF(A1, \"How do I\", \"What is it\");x";
    assertEquals(
        head + row.formatted(TEXT) + row.formatted(VARIANT) + rest,
        augment("in.csv", head + row.formatted(TEXT) + rest, UTF_8));
  }

  @Test
  void anotherEncodingStaysAndALastLineGetsNoEnding() throws IOException {
    assertEquals(
        "text\tn\n" + TEXT + "\t1.0\n" + VARIANT + "\t1.0",
        augment("in.tsv", "text\tn\n" + TEXT + "\t1.0", Charset.forName("windows-1252")));
  }

  @Test
  void jsonFieldsKeepTheirValues() throws IOException {
    String line =
        "{\"id\":\"007\",\"text\":\"%s\",\"n\":1.50,\"big\":12345678901234567890,\"x\":null}\n";
    assertEquals(
        line.formatted(TEXT) + line.formatted(VARIANT) + "\n",
        augment("in.jsonl", line.formatted(TEXT) + "\n", UTF_8));
  }

  @Test
  void aFaultLeavesTheOldOutputAndNothingElse() throws IOException {
    Path input = Files.writeString(folder.resolve("in.csv"), "text,n\n" + TEXT + ",1\na,b,c\n");
    Path output = Files.writeString(folder.resolve("out.csv"), "old");
    reword("augment", input, "-o", output).isRefused("line 3: 3 cells under a header of 2");
    reword("augment", input, "-o", output, "--column", "query").isRefused("first row is: text,n");
    reword("augment", input, "-o", folder.resolve("./in.csv")).isRefused("would replace the input");
    reword("augment", folder.resolve("none.csv"), "-o", output).isRefused("no such file");
    assertEquals("old", Files.readString(output));
    assertArrayEquals(
        new String[] {"in.csv", "out.csv"},
        Arrays.stream(folder.toFile().list()).sorted().toArray());
  }
}
