package dev.reword.benchmarks;

import dev.reword.NeighbourIndex;
import dev.reword.NeighbourIndex.Neighbour;
import dev.reword.Reword;
import dev.reword.meaning.Embeddings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Times a neighbour index, and compares what it finds with an exact search. */
public final class IndexRecall {
  private static final int TOP = 10;

  private IndexRecall() {}

  /** Takes a model, an index made with it, the file of its sentences, and a file of queries. */
  public static void main(String[] args) throws IOException {
    try (Reword model = Reword.load(args[0]);
        NeighbourIndex index = NeighbourIndex.open(Path.of(args[1]))) {
      List<float[]> all = model.embed(Files.readAllLines(Path.of(args[2])));
      List<float[]> queries = model.embed(Files.readAllLines(Path.of(args[3])));
      long found = 0;
      for (float[] query : queries) {
        double[] cosines = all.stream().mapToDouble(v -> Embeddings.dot(query, v)).toArray();
        Arrays.sort(cosines);
        double least = cosines[cosines.length - TOP];
        for (Neighbour neighbour : index.nearest(query, TOP)) {
          found += Embeddings.dot(query, neighbour.vector()) >= least ? 1 : 0;
        }
      }
      double millis = 0;
      for (int pass = 0; pass < 10; pass++) { // the last pass is warm
        long start = System.nanoTime();
        queries.forEach(query -> index.nearest(query, TOP));
        millis = (System.nanoTime() - start) / 1e6 / queries.size();
      }
      double recall = 100.0 * found / (TOP * queries.size());
      System.out.printf(
          Locale.ROOT, "%.1f%% of the exact top 10, %.2f ms a query%n", recall, millis);
    }
  }
}
