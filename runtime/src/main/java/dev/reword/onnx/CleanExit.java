package dev.reword.onnx;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtLoggingLevel;
import java.io.File;
import java.lang.System.Logger.Level;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Mends two things that ONNX Runtime does when the JVM exits. It has no public way to either. */
final class CleanExit {
  private CleanExit() {}

  /** Call this once, after ONNX Runtime has loaded. */
  static void arrange() {
    try {
      keepEnvironment();
      deleteFolderOnExit();
    } catch (ReflectiveOperationException | RuntimeException e) {
      System.getLogger("dev.reword").log(Level.DEBUG, "ONNX Runtime's own shutdown stays", e);
    }
  }

  /**
   * Its shutdown hook frees its environment under any call in flight, which crashes a service that
   * is finishing its work. The environment counts references, so one more keeps it alive.
   */
  private static void keepEnvironment() throws ReflectiveOperationException {
    Method create =
        OrtEnvironment.class.getDeclaredMethod("createHandle", long.class, int.class, String.class);
    create.setAccessible(true);
    int level = OrtLoggingLevel.ORT_LOGGING_LEVEL_WARNING.getValue();
    create.invoke(null, loaderField("ortApiHandle"), level, OrtEnvironment.DEFAULT_NAME);
  }

  /** It tries to delete the folder of its libraries before the files in it, and so leaves it. */
  private static void deleteFolderOnExit() throws ReflectiveOperationException {
    if (loaderField("tempDirectory") instanceof Path folder) {
      Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(folder.toFile())));
    }
  }

  private static @Nullable Object loaderField(String name) throws ReflectiveOperationException {
    Field field = Class.forName("ai.onnxruntime.OnnxRuntime").getDeclaredField(name);
    field.setAccessible(true);
    return field.get(null);
  }

  /** Deletes a folder of plain files. */
  static void delete(File folder) {
    File[] files = folder.listFiles();
    for (File file : files == null ? new File[0] : files) {
      file.delete();
    }
    folder.delete();
  }
}
