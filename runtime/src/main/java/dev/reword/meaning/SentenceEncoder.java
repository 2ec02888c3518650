package dev.reword.meaning;

import dev.reword.bundle.Bundle;
import dev.reword.bundle.Manifest;
import dev.reword.onnx.Feed;
import dev.reword.onnx.Graph;
import dev.reword.onnx.Outputs;
import dev.reword.text.WordPieces;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A BERT that turns sentences into vectors, which lie close together where meanings do. */
public final class SentenceEncoder implements AutoCloseable {
  /** The shipped encoder that judges the outputs of every model. */
  public static final String MODEL = "sentence-encoder";

  /** The most pieces read of a text. Only a sentence with huge kept spans has more. */
  public static final int MAX_PIECES = 256;

  private final WordPieces pieces;
  private final Graph graph;

  /** Verifies and opens a bundle. */
  public SentenceEncoder(Bundle bundle) {
    pieces = new WordPieces(bundle.require(Manifest.EMBEDDING).read(WordPieces.FILE));
    graph = new Graph(bundle.read(Bundle.ENCODER));
  }

  /** Returns each text's vector. Texts of one length run together, so nothing is padded. */
  public List<float[]> embed(List<String> texts) {
    List<long[]> ids = texts.stream().map(text -> pieces.encode(text, MAX_PIECES)).toList();
    float[][] vectors = new float[texts.size()][];
    for (List<Integer> batch :
        IntStream.range(0, texts.size())
            .boxed()
            .collect(Collectors.groupingBy(text -> ids.get(text).length))
            .values()) {
      long[] source = batch.stream().map(ids::get).flatMapToLong(Arrays::stream).toArray();
      Feed feed = new Feed().with("source", source, batch.size(), source.length / batch.size());
      try (Outputs outputs = graph.run(feed, null)) {
        float[] all = outputs.floats("embedding");
        int width = all.length / batch.size();
        for (int i = 0; i < batch.size(); i++) {
          vectors[batch.get(i)] = Arrays.copyOfRange(all, i * width, (i + 1) * width);
        }
      }
    }
    return List.of(vectors);
  }

  /** Returns the cosine of the angle between two vectors. */
  public static double cosine(float[] a, float[] b) {
    double ab = 0;
    double aa = 0;
    double bb = 0;
    for (int i = 0; i < a.length; i++) {
      ab += (double) a[i] * b[i];
      aa += (double) a[i] * a[i];
      bb += (double) b[i] * b[i];
    }
    return Math.min(1, ab / Math.sqrt(aa * bb));
  }

  @Override
  public void close() {
    graph.close();
  }
}
