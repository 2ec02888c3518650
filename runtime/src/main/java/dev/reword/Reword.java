package dev.reword;

import dev.reword.bundle.Bundle;
import dev.reword.generate.Pipeline;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * A loaded model. One instance serves any number of calling threads, on a fixed number of its own.
 *
 * <pre>{@code
 * try (Reword reword = Reword.load("qqp-diffusion")) {
 *   Result result = reword.generate("How can I learn to cook?", Options.builder().build());
 * }
 * }</pre>
 */
public final class Reword implements AutoCloseable {
  /** The most characters in one text. */
  public static final int MAX_TEXT_LENGTH = 100_000;

  /** The most threads of an instance. */
  public static final int MAX_THREADS = 1024;

  private final Pipeline pipeline;
  private final ReadWriteLock calls = new ReentrantReadWriteLock();
  private boolean closed;

  private Reword(Bundle bundle, int threads) {
    if (threads < 1 || threads > MAX_THREADS) {
      throw new RewordException("threads must be from 1 to " + MAX_THREADS + ", not " + threads);
    }
    pipeline = new Pipeline(bundle, threads);
  }

  /** Loads a shipped model by name, or else the bundle in that folder, with a thread per core. */
  public static Reword load(String model) {
    return load(model, Runtime.getRuntime().availableProcessors());
  }

  /** Loads a shipped model by name, or else the bundle in that folder. */
  public static Reword load(String model, int threads) {
    return new Reword(Bundle.find(model), threads);
  }

  /** Loads a bundle's folder, with a thread per core. */
  public static Reword load(Path folder) {
    return load(folder, Runtime.getRuntime().availableProcessors());
  }

  /** Loads a bundle's folder. */
  public static Reword load(Path folder, int threads) {
    return new Reword(Bundle.open(folder), threads);
  }

  /**
   * Rewords texts: one result for each, in order. A text's result depends only on the model, the
   * options and that text.
   *
   * @throws RewordException if a text is too long, or an option does not suit the model
   * @throws java.util.concurrent.CancellationException if the thread is interrupted, as it stays
   * @throws IllegalStateException if this instance is closed
   */
  public List<Result> generate(List<String> texts, Options options) {
    List<String> inputs = List.copyOf(texts);
    for (int i = 0; i < inputs.size(); i++) {
      if (inputs.get(i).length() > MAX_TEXT_LENGTH) {
        throw new RewordException(
            "text %d has %d characters, and the limit is %d"
                .formatted(i + 1, inputs.get(i).length(), MAX_TEXT_LENGTH));
      }
    }
    calls.readLock().lock();
    try {
      if (closed) {
        throw new IllegalStateException("this Reword is closed");
      }
      return pipeline.generate(inputs, options);
    } finally {
      calls.readLock().unlock();
    }
  }

  /** Rewords one text. A list of many is faster than a call for each. */
  public Result generate(String text, Options options) {
    return generate(List.of(text), options).get(0);
  }

  /** Waits for the calls in flight, and frees the model. Closing again does nothing. */
  @Override
  public void close() {
    calls.writeLock().lock();
    try {
      if (!closed) {
        closed = true;
        pipeline.close();
      }
    } finally {
      calls.writeLock().unlock();
    }
  }
}
