package dev.reword.trainer.pretrained;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpServer;
import dev.reword.RewordException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PretrainedTest {
  private final AtomicInteger requests = new AtomicInteger();
  private HttpServer hub;
  @TempDir Path cache;

  @BeforeEach
  void serve() throws IOException {
    hub = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    hub.createContext(
        "/owner/model/resolve/main/",
        exchange -> {
          requests.incrementAndGet();
          exchange.sendResponseHeaders(
              200, exchange.getRequestURI().getPath().endsWith("cut") ? 9 : 2);
          exchange.getResponseBody().write(new byte[] {1, 2});
          exchange.getResponseBody().close();
        });
    hub.start();
  }

  @AfterEach
  void stop() {
    hub.stop(0);
  }

  private Pretrained model(String name) {
    return new Pretrained(
        name, URI.create("http://127.0.0.1:" + hub.getAddress().getPort()), cache);
  }

  @Test
  void aFileIsDownloadedOnce() throws IOException {
    model("owner/model").file("weights");
    assertArrayEquals(new byte[] {1, 2}, Files.readAllBytes(model("owner/model").file("weights")));
    assertEquals(1, requests.get());
  }

  @Test
  void aDownloadThatIsCutShortIsNotKept() {
    assertThrows(IOException.class, () -> model("owner/model").file("cut"));
    assertFalse(Files.exists(cache.resolve("owner/model/cut")));
  }

  @Test
  void anUnknownNameGivesTheHubsAnswer() {
    var error = assertThrows(RewordException.class, () -> model("owner/other").file("weights"));
    assertTrue(error.getMessage().contains("HTTP 404"));
  }

  @Test
  void aFolderOrAPathNeverReachesTheHub() {
    assertThrows(RewordException.class, () -> model(cache.toString()).file("weights"));
    assertThrows(RewordException.class, () -> model("../owner/model").file("weights"));
    assertEquals(0, requests.get());
  }
}
