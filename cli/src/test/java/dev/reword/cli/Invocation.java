package dev.reword.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What running the command gave. */
record Invocation(int exit, String out, String err) {
  static Invocation reword(Object... args) {
    return piped("", args);
  }

  static Invocation piped(String input, Object... args) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
    int exit = Main.run(words, new ByteArrayInputStream(input.getBytes(UTF_8)), out, err);
    return new Invocation(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Starts the command in a JVM of its own. */
  static Process start(List<String> jvmFlags, Object... args) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(jvmFlags);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    Arrays.stream(args).map(String::valueOf).forEach(command::add);
    return new ProcessBuilder(command).start();
  }

  Invocation succeeds() {
    assertEquals(0, exit, err);
    return this;
  }

  /** Checks for the exit code of bad input, and for one line that holds the cause. */
  void isRefused(String cause) {
    assertEquals(2, exit, err);
    assertEquals(1, err.lines().count(), err);
    assertTrue(err.startsWith("reword: ") && err.contains(cause), err);
  }
}
