package dev.reword.benchmarks;

import dev.reword.Options;
import dev.reword.Reword;
import dev.reword.trainer.data.Pair;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Uses a model as a long-lived service would, and prints resident memory on the way. Linux only.
 */
public final class Soak {
  private static final int REPORTS = 5;
  private static final int CALLERS = 8;
  private static final Options RAW = Options.builder().raw(true).count(1).build();
  private static final Options RANKED = Options.builder().count(1).build();
  private static final List<String> TEXTS =
      MadeUpQuestions.pairs(5000).stream().map(Pair::source).toList();

  private Soak() {}

  /** Takes {@code calls N MODEL} or {@code cycles N MODEL}. */
  public static void main(String[] args) throws Exception {
    int count = Integer.parseInt(args[1]);
    if (args[0].equals("calls")) {
      calls(count, args[2]);
    } else {
      cycles(count, args[2]);
    }
  }

  /** One text a call, from a caller per core. Every twentieth call is filtered and ranked. */
  private static void calls(int count, String model) throws IOException {
    try (Reword reword = Reword.load(model)) {
      for (int report = 1; report <= REPORTS; report++) {
        IntStream.range(count * (report - 1) / REPORTS, count * report / REPORTS)
            .parallel()
            .forEach(i -> reword.generate(TEXTS.get(i % TEXTS.size()), i % 20 == 0 ? RANKED : RAW));
        report(count * report / REPORTS + " calls");
      }
    }
  }

  /** Loads the model, and closes it while eight threads are calling. */
  private static void cycles(int count, String model)
      throws IOException, InterruptedException, ExecutionException {
    for (int cycle = 1; cycle <= count; cycle++) {
      Reword reword = Reword.load(model);
      CountDownLatch calling = new CountDownLatch(CALLERS);
      List<FutureTask<String>> callers =
          Stream.generate(() -> new FutureTask<>(() -> callUntilClosed(reword, calling)))
              .limit(CALLERS)
              .toList();
      callers.forEach(caller -> new Thread(caller).start());
      calling.await();
      reword.close();
      for (FutureTask<String> caller : callers) {
        if (!caller.get().contains("closed")) {
          throw new IllegalStateException(caller.get());
        }
      }
      if (cycle * REPORTS % count == 0) {
        report(cycle + " cycles");
      }
    }
  }

  private static String callUntilClosed(Reword reword, CountDownLatch calling) {
    try {
      for (int i = 0; ; i++) {
        reword.generate(TEXTS.get(i % TEXTS.size()), RANKED);
        calling.countDown();
      }
    } catch (IllegalStateException e) {
      return String.valueOf(e.getMessage());
    }
  }

  private static void report(String done) throws IOException {
    for (String line : Files.readAllLines(Path.of("/proc/self/status"))) {
      if (line.startsWith("VmRSS")) {
        System.out.println(
            done + ": " + Long.parseLong(line.replaceAll("\\D", "")) / 1024 + " MiB");
      }
    }
  }
}
