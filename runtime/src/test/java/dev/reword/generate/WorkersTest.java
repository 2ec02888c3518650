package dev.reword.generate;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Collections;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkersTest {
  @ParameterizedTest
  @CsvSource({"1, 1", "2, 2", "100, 4"})
  void aCallUsesNoMoreThreadsThanItsLimit(int limit, int expected) {
    AtomicInteger running = new AtomicInteger();
    AtomicInteger most = new AtomicInteger();
    Runnable task =
        () -> {
          most.accumulateAndGet(running.incrementAndGet(), Math::max);
          LockSupport.parkNanos(30_000_000);
          running.decrementAndGet();
        };
    try (Workers workers = new Workers(4)) {
      workers.run(Collections.nCopies(16, task), limit);
    }
    assertEquals(expected, most.get());
  }
}
