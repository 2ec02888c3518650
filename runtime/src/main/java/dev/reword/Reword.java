package dev.reword;

import dev.reword.bundle.Bundle;
import dev.reword.generate.Engine;
import dev.reword.generate.Pipeline;
import dev.reword.generate.Traces;
import dev.reword.generate.VectorCalls;
import dev.reword.onnx.Placement;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A loaded model. One instance serves any number of calling threads, on a fixed number of its own.
 *
 * <pre>{@code
 * try (Reword reword = Reword.load("paraphrase-en")) {
 *   Result result = reword.generate("How can I learn to cook?", Options.builder().build());
 * }
 * }</pre>
 */
public final class Reword implements AutoCloseable {
  /** The most characters in one text. */
  public static final int MAX_TEXT_LENGTH = 100_000;

  /** The most threads of an instance. */
  public static final int MAX_THREADS = 1024;

  private final Engine engine;
  private final ReadWriteLock calls = new ReentrantReadWriteLock();
  private boolean closed;

  private Reword(Bundle bundle, int threads, Device device) {
    requireThreads(threads);
    engine = new Engine(bundle, threads, device == Device.CUDA ? Placement.CUDA : Placement.CPU);
  }

  /** Loads a shipped model by name, or else the bundle in that folder, with a thread per core. */
  public static Reword load(String model) {
    return load(model, Runtime.getRuntime().availableProcessors());
  }

  /** Loads a shipped model by name, or else the bundle in that folder. */
  public static Reword load(String model, int threads) {
    return load(model, threads, Device.CPU);
  }

  /**
   * Loads a shipped model by name, or else the bundle in that folder, onto a device.
   *
   * @throws RewordException if the device is not there, with what is missing
   */
  public static Reword load(String model, int threads, Device device) {
    return new Reword(Bundle.find(model), threads, device);
  }

  /** Loads a bundle's folder, with a thread per core. */
  public static Reword load(Path folder) {
    return load(folder, Runtime.getRuntime().availableProcessors());
  }

  /** Loads a bundle's folder. */
  public static Reword load(Path folder, int threads) {
    return load(folder, threads, Device.CPU);
  }

  /** Loads a bundle's folder onto a device. */
  public static Reword load(Path folder, int threads, Device device) {
    return new Reword(Bundle.open(folder), threads, device);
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
    return generate(texts, options, MAX_THREADS);
  }

  /** Rewords texts on at most so many of this instance's threads at once. */
  public List<Result> generate(List<String> texts, Options options, int threads) {
    List<String> inputs = checked(texts);
    requireThreads(threads);
    return whileOpen(() -> Pipeline.generate(engine, inputs, options, threads));
  }

  /** Rewords one text. A list of many is faster than a call for each. */
  public Result generate(String text, Options options) {
    return generate(List.of(text), options).get(0);
  }

  /** Follows a diffusion model's raw samples of some sentences, and returns each step's. */
  public List<Step> trace(List<String> texts, Options options) {
    List<String> inputs = checked(texts);
    return whileOpen(() -> Traces.of(engine, inputs, options));
  }

  /** Returns an inversion model's unit vector for each text, which must have 1 to 64 tokens. */
  public List<float[]> embed(List<String> texts) {
    List<String> inputs = checked(texts);
    return withVectors(model -> model.embed(inputs));
  }

  /** Returns an inversion model's text for each vector, from the vector's direction alone. */
  public List<String> invert(List<float[]> vectors, long seed) {
    return withVectors(model -> model.invert(vectors, seed));
  }

  /** Inverts with the seed 0. */
  public List<String> invert(List<float[]> vectors) {
    return invert(vectors, 0);
  }

  <T> T withVectors(Function<VectorCalls, T> call) {
    return whileOpen(() -> call.apply(new VectorCalls(engine)));
  }

  private static void requireThreads(int threads) {
    if (threads < 1 || threads > MAX_THREADS) {
      throw new RewordException("threads must be from 1 to " + MAX_THREADS + ", not " + threads);
    }
  }

  private static List<String> checked(List<String> texts) {
    List<String> inputs = List.copyOf(texts);
    for (int i = 0; i < inputs.size(); i++) {
      if (inputs.get(i).length() > MAX_TEXT_LENGTH) {
        throw new RewordException(
            "text %d has %d characters, and the limit is %d"
                .formatted(i + 1, inputs.get(i).length(), MAX_TEXT_LENGTH));
      }
    }
    return inputs;
  }

  private <T> T whileOpen(Supplier<T> call) {
    calls.readLock().lock();
    try {
      if (closed) {
        throw new IllegalStateException("this Reword is closed");
      }
      return call.get();
    } finally {
      calls.readLock().unlock();
    }
  }

  /** Waits for the calls in flight, and frees the model. Closing again does nothing. */
  @Override
  public void close() {
    calls.writeLock().lock();
    try {
      if (!closed) {
        closed = true;
        engine.close();
      }
    } finally {
      calls.writeLock().unlock();
    }
  }
}
