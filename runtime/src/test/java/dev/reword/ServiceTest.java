package dev.reword;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** One instance among many threads. */
@Timeout(120)
class ServiceTest {
  private static final String TEXT = "How do I learn to swim?";
  private static final Options OPTIONS = Options.builder().count(1).build();

  @RepeatedTest(3)
  void closingAmidCallsLetsThemFinishAndRefusesLaterOnes() throws Exception {
    Reword reword = Reword.load("qqp-diffusion", 2);
    Result expected = reword.generate(TEXT, OPTIONS);
    CountDownLatch calling = new CountDownLatch(8);
    List<FutureTask<Void>> callers = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      callers.add(
          new FutureTask<>(
              () -> {
                while (true) {
                  assertEquals(expected, reword.generate(TEXT, OPTIONS));
                  calling.countDown();
                }
              }));
      new Thread(callers.get(i)).start();
    }
    calling.await();
    reword.close();
    reword.close();
    for (FutureTask<Void> caller : callers) {
      Throwable ending = assertThrows(ExecutionException.class, caller::get).getCause();
      assertEquals("this Reword is closed", ending.getMessage());
    }
  }

  @Test
  void anInterruptEndsALongCallAndTheInstanceLivesOn() throws Exception {
    try (Reword reword = Reword.load("qqp-diffusion", 2)) {
      Result expected = reword.generate(TEXT, OPTIONS);
      FutureTask<Boolean> call =
          new FutureTask<>(
              () -> {
                List<String> many = Collections.nCopies(1_000_000, TEXT);
                var ending =
                    assertThrows(RuntimeException.class, () -> reword.generate(many, OPTIONS));
                assertInstanceOf(CancellationException.class, ending);
                return Thread.currentThread().isInterrupted();
              });
      Thread caller = new Thread(call);
      caller.start();
      while (caller.getState() != Thread.State.WAITING) {
        Thread.sleep(10);
      }
      assertEquals(expected, reword.generate(TEXT, OPTIONS));
      caller.interrupt();
      assertTrue(call.get());
      assertEquals(expected, reword.generate(TEXT, OPTIONS));
    }
  }
}
