package dev.reword.system;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  @TempDir Path folder;

  @Test
  void theOldFileStandsUntilTheCommit() throws IOException {
    Path file = Files.writeString(folder.resolve("out"), "old");
    try (AtomicFile out = new AtomicFile(file)) {
      out.stream().write('x');
    }
    assertEquals("old", Files.readString(file));
    try (AtomicFile out = new AtomicFile(file)) {
      out.stream().write('y');
      assertEquals("old", Files.readString(file));
      out.commit();
    }
    assertEquals("y", Files.readString(file));
    assertArrayEquals(new String[] {"out"}, folder.toFile().list());
  }

  @Test
  void whatAKilledProcessLeftIsClearedAway() throws IOException {
    Files.writeString(folder.resolve(".out.2000000000.partial"), "half");
    new AtomicFile(folder.resolve("out")).close();
    assertArrayEquals(new String[0], folder.toFile().list());
  }
}
