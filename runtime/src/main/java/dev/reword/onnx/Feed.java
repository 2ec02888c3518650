package dev.reword.onnx;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Named input tensors on the heap, for whichever engine runs a network. */
public final class Feed {
  private final Map<String, Entry> entries = new LinkedHashMap<>();

  private static final class Entry {
    private final Object data;
    private final long[] shape;

    Entry(Object data, long[] shape) {
      this.data = data;
      this.shape = shape;
    }
  }

  /** Adds or replaces a tensor of floats, in row-major order. */
  public Feed with(String name, float[] data, long... shape) {
    entries.put(name, new Entry(data, shape));
    return this;
  }

  /** Adds or replaces a tensor of integers, in row-major order. */
  public Feed with(String name, long[] data, long... shape) {
    entries.put(name, new Entry(data, shape));
    return this;
  }

  /** Adds or replaces a matrix of integers, given as rows of one length. */
  public Feed with(String name, List<int[]> rows) {
    long[] data = rows.stream().flatMapToInt(Arrays::stream).asLongStream().toArray();
    return with(name, data, rows.size(), rows.get(0).length);
  }

  /** Adds every tensor to a map, in an engine's own form. */
  public <T> void convert(
      Map<String, T> into,
      BiFunction<float[], long[], T> floats,
      BiFunction<long[], long[], T> integers) {
    entries.forEach(
        (name, entry) ->
            into.put(
                name,
                entry.data instanceof float[] data
                    ? floats.apply(data, entry.shape)
                    : integers.apply((long[]) entry.data, entry.shape)));
  }
}
