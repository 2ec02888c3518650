package dev.reword.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** The threads that do all the work of one loaded model. */
final class Workers implements AutoCloseable {
  private final ExecutorService pool;
  private final int threads;

  Workers(int threads) {
    this.threads = threads;
    pool =
        Executors.newFixedThreadPool(
            threads,
            task -> {
              Thread thread = new Thread(task, "reword-worker");
              thread.setDaemon(true);
              return thread;
            });
  }

  /**
   * Runs tasks to their end. Few are queued at a time, so a long call never starves a short one.
   */
  void run(List<Runnable> tasks) {
    run(tasks, threads);
  }

  /** Runs tasks to their end, on at most so many threads at once. */
  void run(List<Runnable> tasks, int limit) {
    int window = limit < threads ? limit : threads + 1;
    CompletionService<Boolean> service = new ExecutorCompletionService<>(pool);
    List<Future<Boolean>> running = new ArrayList<>();
    try {
      for (int next = 0; next < tasks.size() || !running.isEmpty(); ) {
        if (next < tasks.size() && running.size() < window) {
          running.add(service.submit(tasks.get(next++), true));
        } else {
          Future<Boolean> done = service.take();
          running.removeIf(task -> task == done);
          done.get();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw (CancellationException) new CancellationException("interrupted").initCause(e);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } finally {
      running.forEach(task -> task.cancel(true));
    }
  }

  /** Returns once no task runs, even if interrupted: an abandoned task may be in native code. */
  @Override
  public void close() {
    pool.shutdown();
    boolean interrupted = false;
    while (!pool.isTerminated()) {
      try {
        pool.awaitTermination(1, TimeUnit.MINUTES);
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
