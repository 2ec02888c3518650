package dev.reword;

import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** These tests run on the runtime's own class path, so whatever it depends on would be found. */
class DependenciesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "ai.djl.pytorch.engine.PtEngine",
        "com.google.protobuf.Message",
        "picocli.CommandLine"
      })
  void theRuntimeBringsInNoTrainingOrCommandLineLibrary(String name) {
    assertThrows(ClassNotFoundException.class, () -> Class.forName(name));
  }

  @Test
  void theRuntimeBringsInNoNativePyTorch() {
    assertNull(getClass().getResource("/native/lib/pytorch.properties"));
  }
}
