package dev.reword.cli.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.reword.RewordException;
import dev.reword.cli.files.Table.Row;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
  private static Table table(String content) throws IOException {
    var lines = new Lines(new ByteArrayInputStream(content.getBytes(UTF_8)), "file", UTF_8);
    return Table.of(lines, List.of("text"));
  }

  private static List<String> texts(String content) throws IOException {
    Table table = table(content);
    List<String> texts = new ArrayList<>();
    for (Row row = table.next(); row != null; row = table.next()) {
      if (!row.isBlank()) {
        texts.add(row.text(0));
      }
    }
    return texts;
  }

  private static void assertRefused(String cause, String content) {
    String message = assertThrows(RewordException.class, () -> texts(content)).getMessage();
    assertTrue(message.contains(cause), message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,text\n1,\"Yes, it is\"\n2,\"\"\"No\"\" 🙃\"\n",
        "id, Text\r1, \"Yes, it is\"\r\r2, \"\"\"No\"\" 🙃\"",
        "sep=;\r\nTEXT;id;\r\nYes, it is;1;\r\n;;\r\n\"\"\"No\"\" 🙃\";2;\r\n",
        "Text\n\nid\ttext\n1\tYes, it is\n2\t\"No\" 🙃\n",
        "\uFEFFtext\nYes, it is\n\"No\" 🙃\n",
        "\n{\"Text\": \"Yes, it is\"}\r\n\n{\"text\": \"\\\"No\\\" \\ud83d\\ude43\"}"
      })
  void everyWayOfSavingGivesTheSameTexts(String content) throws IOException {
    assertEquals(List.of("Yes, it is", "\"No\" 🙃"), texts(content));
  }

  @Test
  void whatIsAmbiguousOrBrokenIsRefusedWithItsLine() {
    assertRefused("is empty", "\n");
    assertRefused("line 1: more than one column", "Text,TEXT\n");
    assertRefused("line 3: a quote opens", "id,text\n1,a\n2,\"b\n3,c\n");
    assertRefused("line 2: a quote opens", "id,text\n1,\"a\n2,\"b\" c\n");
    assertRefused("line 2: not valid JSON", "{\"text\": \"a\"}\n{\"text\": a}\n");
    assertRefused("line 2: not a JSON object", "{\"text\": \"a\"}\n[1]\n");
    assertRefused("line 1: no field \"text\" among [query]", "{\"query\": \"a\"}\n");
    assertRefused("line 1: a NUL character", "t\0e\0x\0t\0");
    assertRefused("line 2: longer than the limit", "text\n" + "a".repeat(Lines.MAX_LENGTH + 1));
  }

  @Property(seed = "1", tries = 500)
  void aReplacedCellReadsBackAndMovesNoOther(
      @ForAll @Chars({'a', ' ', ',', ';', '"', '\n', '\t', 'é'}) String text) throws IOException {
    String variant = table("id,text,n\n007,old,\"1\"\n").next().with(0, text);
    assertTrue(variant.startsWith("007,") && variant.endsWith(",\"1\""));
    assertEquals(List.of(text), texts("id,text,n\n" + variant));
  }
}
