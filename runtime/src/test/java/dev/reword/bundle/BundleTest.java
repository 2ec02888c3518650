package dev.reword.bundle;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import dev.reword.Reword;
import dev.reword.bundle.BundleException.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

class BundleTest {
  private static final byte[] CONTENT = {1, 2, 3, 4};

  @TempDir Path folder;

  @BeforeEach
  void writeBundle() throws IOException {
    var files = Map.of(Bundle.STEP, Manifest.Entry.of(CONTENT));
    var manifest = new Manifest("diffusion", "int8", "", new JsonObject(), new JsonObject(), files);
    Files.write(folder.resolve(Manifest.FILE), manifest.toBytes());
    Files.write(folder.resolve(Bundle.STEP), CONTENT);
  }

  private byte[] read() {
    return Bundle.find(folder.toString()).read(Bundle.STEP);
  }

  private void editManifest(UnaryOperator<String> edit) throws IOException {
    Path file = folder.resolve(Manifest.FILE);
    Files.writeString(file, edit.apply(Files.readString(file)));
  }

  private static void assertFault(Fault fault, String words, Executable load) {
    BundleException error = assertThrows(BundleException.class, load);
    assertEquals(fault, error.fault());
    assertTrue(error.getMessage().contains(words), error.getMessage());
    assertEquals(1, error.getMessage().lines().count());
  }

  @Test
  void aWholeBundleOpensWhateverItsManifestsLineEndings() throws IOException {
    editManifest(json -> json.replace("\n", "\r\n"));
    assertArrayEquals(CONTENT, read());
  }

  @Test
  void aMissingFolderOrFileIsNamed() throws IOException {
    assertFault(Fault.MISSING, "no such folder", () -> Reword.load(folder.resolve("x").toString()));
    Files.delete(folder.resolve(Bundle.STEP));
    assertFault(Fault.MISSING, "step.onnx", this::read);
    Files.delete(folder.resolve(Manifest.FILE));
    assertFault(Fault.MISSING, "manifest.json", this::read);
  }

  @Test
  void aTruncatedFileIsNamed() throws IOException {
    Files.write(folder.resolve(Bundle.STEP), new byte[] {1, 2});
    assertFault(Fault.TRUNCATED, "2 of 4 bytes", this::read);
    editManifest(json -> json.substring(0, json.length() / 2));
    assertFault(Fault.TRUNCATED, "manifest.json", this::read);
  }

  @Test
  void anAlteredFileIsNamed() throws IOException {
    Files.write(folder.resolve(Bundle.STEP), new byte[] {1, 2, 3, 5});
    assertFault(Fault.ALTERED, "step.onnx", this::read);
    editManifest(json -> json.replace("int8", "fp32"));
    assertFault(Fault.ALTERED, "manifest.json", this::read);
  }

  @Test
  void aLaterFormatIsToldFromDamage() throws IOException {
    editManifest(json -> json.replace("\"version\": 1", "\"version\": 99"));
    assertFault(Fault.TOO_NEW, "99", this::read);
  }

  @Test
  void anUnknownNameListsTheKnownOnes() {
    assertFault(Fault.UNKNOWN, "qqp-diffusion", () -> Reword.load("qqp-difusion"));
  }

  @Test
  void anEncoderIsNoGenerator() {
    assertFault(Fault.WRONG_KIND, "embedding", () -> Reword.load("sentence-encoder"));
  }
}
