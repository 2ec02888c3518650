package dev.reword.edits;

import dev.reword.onnx.Feed;
import java.util.List;

/** Tells a network what can be done at each place of a batch's texts. */
public final class Places {
  private Places() {}

  /**
   * Makes the encoder's inputs: {@code source} [B, L], and for each candidate its id ({@code
   * edits}) and the place that follows it ({@code ends}), as [B, L, K].
   *
   * @param texts the places of texts of one length
   * @param candidates those of {@link EditTable#candidates}, for each text
   */
  public static Feed feed(EditTable table, List<List<Integer>> texts, List<int[][]> candidates) {
    int length = texts.get(0).size();
    long[] edits = new long[texts.size() * length * EditTable.CANDIDATES];
    long[] ends = new long[edits.length];
    int cell = 0;
    for (int[][] text : candidates) {
      for (int place = 0; place < length; place++) {
        for (int id : text[place]) {
          edits[cell] = id;
          ends[cell++] = Math.min(place + table.edit(id).span(), length - 1);
        }
      }
    }
    long[] source = texts.stream().flatMap(List::stream).mapToLong(id -> id).toArray();
    return new Feed()
        .with("source", source, texts.size(), length)
        .with("edits", edits, texts.size(), length, EditTable.CANDIDATES)
        .with("ends", ends, texts.size(), length, EditTable.CANDIDATES);
  }
}
