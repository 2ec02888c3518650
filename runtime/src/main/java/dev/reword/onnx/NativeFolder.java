package dev.reword.onnx;

import java.io.File;
import java.lang.System.Logger.Level;
import java.lang.reflect.Field;
import java.nio.file.Path;

/**
 * ONNX Runtime unpacks its libraries into a temporary folder, and at exit tries to delete the
 * folder before the files in it. So every process would leave an empty folder behind.
 */
final class NativeFolder {
  private NativeFolder() {}

  /** Deletes the folder at exit. ONNX Runtime must be loaded; it has no public name for it. */
  static void deleteOnExit() {
    try {
      Field field = Class.forName("ai.onnxruntime.OnnxRuntime").getDeclaredField("tempDirectory");
      field.setAccessible(true);
      if (field.get(null) instanceof Path folder) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(folder.toFile())));
      }
    } catch (ReflectiveOperationException | RuntimeException e) {
      System.getLogger("dev.reword").log(Level.DEBUG, "an empty temporary folder will stay", e);
    }
  }

  private static void delete(File folder) {
    File[] files = folder.listFiles();
    for (File file : files == null ? new File[0] : files) {
      file.delete();
    }
    folder.delete();
  }
}
