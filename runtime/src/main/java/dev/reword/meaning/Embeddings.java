package dev.reword.meaning;

import dev.reword.bundle.Bundle;
import dev.reword.onnx.Feed;
import dev.reword.onnx.Network;
import dev.reword.onnx.Outputs;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sentence vectors of unit length. */
public final class Embeddings {
  private Embeddings() {}

  /** Runs an encoder on texts' ids. Texts of one length run together, so nothing is padded. */
  public static List<float[]> of(Network network, List<int[]> texts) {
    float[][] vectors = new float[texts.size()][];
    for (List<Integer> batch : byLength(texts)) {
      Feed feed = new Feed().with("source", batch.stream().map(texts::get).toList());
      try (Outputs outputs = network.run(Bundle.ENCODER, feed, null)) {
        float[] all = outputs.floats("embedding");
        int width = all.length / batch.size();
        for (int i = 0; i < batch.size(); i++) {
          vectors[batch.get(i)] = unit(Arrays.copyOfRange(all, i * width, (i + 1) * width));
        }
      }
    }
    return List.of(vectors);
  }

  /** Groups the places of texts by their length. */
  public static List<List<Integer>> byLength(List<int[]> texts) {
    return List.copyOf(
        IntStream.range(0, texts.size())
            .boxed()
            .collect(Collectors.groupingBy(text -> texts.get(text).length))
            .values());
  }

  /** Returns the dot product, which for unit vectors is their cosine. */
  public static double dot(float[] a, float[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += (double) a[i] * b[i];
    }
    return sum;
  }

  /** Returns a copy of unit length. */
  public static float[] unit(float[] vector) {
    return sum(vector, 1 / Math.sqrt(dot(vector, vector)), vector, 0);
  }

  /** Returns x · a + y · b. */
  public static float[] sum(float[] a, double x, float[] b, double y) {
    float[] sum = new float[a.length];
    for (int i = 0; i < a.length; i++) {
      sum[i] = (float) (x * a[i] + y * b[i]);
    }
    return sum;
  }
}
