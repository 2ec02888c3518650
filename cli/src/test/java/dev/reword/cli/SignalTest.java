package dev.reword.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SignalTest {
  private static final int TERMINATED = 143;

  @Test
  @Timeout(120)
  @DisabledOnOs(OS.WINDOWS)
  void aRunThatIsToldToStopNeitherCrashesNorLeavesAFile(@TempDir Path folder) throws Exception {
    Path input = Files.write(folder.resolve("in"), Collections.nCopies(100_000, "How do I swim?"));
    Path scratch = Files.createDirectory(folder.resolve("scratch"));
    Process process =
        Invocation.start(
            List.of("-Djava.io.tmpdir=" + scratch, "-Duser.home=" + scratch),
            "paraphrase",
            "-i",
            input,
            "--raw",
            "-n",
            1);
    assertTrue(process.inputReader().readLine().contains("swim"));
    process.toHandle().destroy();
    process.getInputStream().readAllBytes();
    assertEquals(TERMINATED, process.waitFor());
    assertEquals(List.of("reword: interrupted"), process.errorReader().lines().toList());
    assertArrayEquals(new String[0], scratch.toFile().list());
  }
}
