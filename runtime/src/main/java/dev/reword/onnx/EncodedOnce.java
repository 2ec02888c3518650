package dev.reword.onnx;

import dev.reword.bundle.Bundle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A network for one batch, on one thread. Asked to encode some of the same texts again, it gives
 * their rows of the first results. Those must depend on nothing but each text's {@code source}.
 */
public final class EncodedOnce implements Network {
  private final Network network;
  private List<List<Long>> known = List.of();
  private Feed results = new Feed();

  /** Wraps a network whose encoder gives one row of each result for each text. */
  public EncodedOnce(Network network) {
    this.network = network;
  }

  @Override
  public Outputs run(String pass, Feed feed, @Nullable Outputs earlier) {
    if (pass.equals(Bundle.ENCODER)) {
      return encode(feed);
    }
    return earlier instanceof Recalled recalled
        ? network.run(pass, feed.plus(recalled.copy), null)
        : network.run(pass, feed, earlier);
  }

  private Outputs encode(Feed feed) {
    List<List<Long>> texts = feed.rows("source");
    if (known.containsAll(texts)) {
      return new Recalled(results.select(texts.stream().mapToInt(known::indexOf).toArray()));
    }
    Outputs outputs = network.run(Bundle.ENCODER, feed, null);
    results = outputs.copy();
    known = texts;
    return outputs;
  }

  private record Recalled(Feed copy) implements Outputs {
    @Override
    public float[] floats(String name) {
      return ((float[]) copy.data(name)).clone();
    }

    @Override
    public long[] integers(String name) {
      return ((long[]) copy.data(name)).clone();
    }

    @Override
    public void close() {}
  }
}
