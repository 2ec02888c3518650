package dev.reword.onnx;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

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

    Entry row(int row) {
      int cells = Array.getLength(data) / (int) shape[0];
      Object part = Array.newInstance(data.getClass().componentType(), cells);
      System.arraycopy(data, row * cells, part, 0, cells);
      long[] single = shape.clone();
      single[0] = 1;
      return new Entry(part, single);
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

  /** Adds or replaces the tensors of some like feeds, each joined along its first axis. */
  Feed withJoined(List<Feed> feeds) {
    entries.putAll(feeds.get(0).entries);
    if (feeds.size() > 1) {
      for (String name : feeds.get(0).entries.keySet()) {
        entries.put(name, joined(feeds.stream().map(feed -> feed.entry(name)).toList()));
      }
    }
    return this;
  }

  private static Entry joined(List<Entry> parts) {
    Entry first = parts.get(0);
    int cells = Array.getLength(first.data);
    Object all = Array.newInstance(first.data.getClass().componentType(), cells * parts.size());
    for (int i = 0; i < parts.size(); i++) {
      System.arraycopy(parts.get(i).data, 0, all, i * cells, cells);
    }
    long[] shape = first.shape.clone();
    shape[0] *= parts.size();
    return new Entry(all, shape);
  }

  /** Returns a feed with these tensors and another's. */
  Feed plus(Feed other) {
    Feed both = new Feed();
    both.entries.putAll(entries);
    both.entries.putAll(other.entries);
    return both;
  }

  /** Returns a feed with some rows of each tensor, along its first axis. */
  Feed select(int[] rows) {
    Feed selected = new Feed();
    entries.forEach(
        (name, entry) ->
            selected.entries.put(name, joined(Arrays.stream(rows).mapToObj(entry::row).toList())));
    return selected;
  }

  /** Returns the rows of a tensor of integers. */
  List<List<Long>> rows(String name) {
    Entry entry = entry(name);
    return IntStream.range(0, (int) entry.shape[0])
        .mapToObj(row -> Arrays.stream((long[]) entry.row(row).data).boxed().toList())
        .toList();
  }

  /** Returns a tensor's array of floats or longs. */
  Object data(String name) {
    return entry(name).data;
  }

  /** Gives a tensor of floats other values. */
  void refill(String name, float[] data) {
    with(name, data, entry(name).shape);
  }

  /** Returns the number of cells in all tensors. */
  long cells() {
    return entries.values().stream().mapToLong(entry -> Array.getLength(entry.data)).sum();
  }

  private Entry entry(String name) {
    return requireNonNull(entries.get(name), name);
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
