package dev.reword.onnx;

import ai.onnxruntime.OrtEnvironment;
import dev.reword.RewordException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Loads ONNX Runtime's native libraries, or says why this machine cannot. */
final class Platform {
  private static @Nullable OrtEnvironment environment;

  private Platform() {}

  static synchronized OrtEnvironment environment() {
    if (environment == null) {
      try {
        environment = OrtEnvironment.getEnvironment();
      } catch (LinkageError e) {
        throw unsupported(e);
      }
      CleanExit.arrange();
    }
    return environment;
  }

  private static RewordException unsupported(LinkageError error) {
    boolean alpine = Files.exists(Path.of("/etc/alpine-release"));
    return new RewordException(
        ("ONNX Runtime does not load on %s %s%s. It needs Linux with glibc (x86-64 or ARM64), macOS"
                + " (ARM64) or Windows (x86-64), and a temporary folder that programs may run from:"
                + " %s")
            .formatted(
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                alpine ? " (Alpine, which has musl)" : "",
                error.getCause() == null ? error : error.getCause()),
        error);
  }
}
