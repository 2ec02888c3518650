package dev.reword.onnx;

import static java.util.Objects.requireNonNull;

import dev.reword.bundle.Bundle;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** A bundle's graphs, on ONNX Runtime. */
public final class OnnxNetwork implements Network, AutoCloseable {
  private final Map<String, Graph> graphs = new HashMap<>();
  private final boolean loops;

  /** Verifies and opens the graphs. */
  public OnnxNetwork(Bundle bundle, Placement placement) {
    loops = placement.floats() && bundle.forCuda(Bundle.STEP).equals(Bundle.LOOP);
    try {
      bundle.graphs().forEach(name -> graphs.put(name, new Graph(bundle, name, placement)));
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  @Override
  public Outputs run(String pass, Feed feed, @Nullable Outputs earlier) {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("interrupted");
    }
    return requireNonNull(graphs.get(pass), pass).run(feed, earlier);
  }

  @Override
  public boolean loops() {
    return loops;
  }

  @Override
  public void close() {
    graphs.values().forEach(Graph::close);
  }
}
