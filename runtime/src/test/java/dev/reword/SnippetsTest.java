package dev.reword;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnippetsTest {
  private static final Pattern SNIPPET = Pattern.compile("(?s)```java\n(.*?)```");

  @ParameterizedTest
  @ValueSource(strings = {"README.md", "docs/usage.md", "docs/inversion.md", "docs/cuda.md"})
  void theJavaInTheDocsCompiles(String page, @TempDir Path folder) throws IOException {
    List<String> blocks =
        SNIPPET
            .matcher(Files.readString(Path.of("..", page)))
            .results()
            .map(m -> m.group(1))
            .toList();
    assertFalse(blocks.isEmpty());
    String source =
        """
        import dev.reword.*;
        import java.nio.file.*;
        import java.util.*;
        class Snippets { void run() throws Exception { {%s} } }
        """
            .formatted(String.join("}{", blocks));
    Path file = Files.writeString(folder.resolve("Snippets.java"), source);
    var errors = new ByteArrayOutputStream();
    int exit = ToolProvider.getSystemJavaCompiler().run(null, null, errors, file.toString());
    assertEquals(0, exit, errors.toString());
  }
}
