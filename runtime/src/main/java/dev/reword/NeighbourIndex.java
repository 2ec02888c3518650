package dev.reword;

import static java.util.Objects.requireNonNull;

import dev.reword.text.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.apache.lucene.document.KnnFloatVectorField;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.FloatVectorValues;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.VectorSimilarityFunction;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;

/**
 * Sentences and their vectors under one inversion model's encoder, for {@link
 * Options.Builder#analogy}. It is a folder with a Lucene HNSW graph, and serves many threads.
 */
public final class NeighbourIndex implements AutoCloseable {
  private static final int VERSION = 1;
  private static final int CHUNK = 4096;

  /** How many candidates a search keeps in view. More finds more of the exact nearest, slowly. */
  private static final int BREADTH = 110;

  private final DirectoryReader reader;
  private final LeafReader leaf;
  private final String encoder;
  private final AtomicBoolean closed = new AtomicBoolean();

  /** A sentence of the index. */
  public static final class Neighbour {
    private final String text;
    private final float[] vector;

    private Neighbour(String text, float[] vector) {
      this.text = text;
      this.vector = vector;
    }

    /** Returns the sentence. */
    public String text() {
      return text;
    }

    /** Returns its unit vector. */
    public float[] vector() {
      return vector;
    }
  }

  private NeighbourIndex(DirectoryReader reader, String encoder) {
    this.reader = reader;
    this.encoder = encoder;
    leaf = reader.leaves().get(0).reader();
  }

  /**
   * Indexes sentences in a folder. An index that is there stays until the new one is complete.
   *
   * @return how many were indexed: duplicates, blanks and texts too long for the model are not
   */
  public static int build(Reword model, List<String> sentences, Path folder) throws IOException {
    String encoder = model.withVectors(calls -> calls.encoder());
    Set<String> seen = new HashSet<>(Set.of(""));
    List<String> texts =
        model.withVectors(
            calls ->
                sentences.stream()
                    .filter(t -> calls.takes(t) && seen.add(Words.letters(t)))
                    .toList());
    if (texts.size() < 2) {
      throw new RewordException("an index needs two different sentences or more");
    }
    requireOwn(folder);
    IndexWriterConfig config =
        new IndexWriterConfig()
            .setOpenMode(IndexWriterConfig.OpenMode.CREATE)
            .setCommitOnClose(false)
            .setRAMBufferSizeMB(1024);
    try (Directory directory = FSDirectory.open(folder);
        IndexWriter writer = new IndexWriter(directory, config)) {
      for (int from = 0; from < texts.size(); from += CHUNK) {
        List<String> chunk = texts.subList(from, Math.min(from + CHUNK, texts.size()));
        List<float[]> vectors = model.embed(chunk);
        for (int i = 0; i < chunk.size(); i++) {
          writer.addDocument(
              List.of(
                  new StoredField("text", chunk.get(i).strip()),
                  new KnnFloatVectorField(
                      "vector", vectors.get(i), VectorSimilarityFunction.DOT_PRODUCT)));
        }
      }
      writer.forceMerge(1);
      writer.setLiveCommitData(Map.of("version", "" + VERSION, "encoder", encoder).entrySet());
      writer.commit();
    }
    return texts.size();
  }

  /** Lucene deletes files that look like its own, so it gets no folder that holds anything else. */
  private static void requireOwn(Path folder) throws IOException {
    if (Files.isDirectory(folder) && !Files.exists(folder.resolve(IndexWriter.WRITE_LOCK_NAME))) {
      try (Stream<Path> files = Files.list(folder)) {
        if (files.findAny().isPresent()) {
          throw new RewordException(
              folder + " holds other files: an index needs a folder of its own");
        }
      }
    } else if (Files.isRegularFile(folder)) {
      throw new RewordException(folder + " is a file, and an index is a folder");
    }
  }

  /** Opens an index, and verifies its checksums. */
  public static NeighbourIndex open(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new RewordException("no index at " + folder);
    }
    try {
      DirectoryReader reader = DirectoryReader.open(FSDirectory.open(folder));
      try {
        Map<String, String> data = reader.getIndexCommit().getUserData();
        if (!String.valueOf(VERSION).equals(data.get("version"))) {
          throw new RewordException(
              "index %s has format version %s, and this Reword reads %d"
                  .formatted(folder, data.get("version"), VERSION));
        }
        reader.leaves().get(0).reader().checkIntegrity();
        return new NeighbourIndex(reader, requireNonNull(data.get("encoder")));
      } catch (IOException | RuntimeException e) {
        reader.close();
        throw e;
      }
    } catch (IOException e) {
      throw new RewordException(folder + " is damaged, or not an index: " + e.getMessage(), e);
    }
  }

  /** Returns the checksum of the encoder that made the vectors. */
  public String encoder() {
    return encoder;
  }

  /** Returns about the sentences nearest to a unit vector, nearest first. */
  public List<Neighbour> nearest(float[] vector, int count) {
    if (closed.get() || !reader.tryIncRef()) {
      throw new IllegalStateException("this index is closed");
    }
    try {
      try {
        return search(vector, count);
      } finally {
        reader.decRef();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<Neighbour> search(float[] vector, int count) throws IOException {
    int breadth = Math.max(count, BREADTH);
    ScoreDoc[] hits =
        leaf.searchNearestVectors("vector", vector, breadth, null, Integer.MAX_VALUE).scoreDocs;
    var texts = leaf.storedFields();
    List<Neighbour> neighbours = new ArrayList<>();
    for (int i = 0; i < Math.min(count, hits.length); i++) {
      FloatVectorValues vectors = leaf.getFloatVectorValues("vector");
      vectors.advance(hits[i].doc);
      neighbours.add(
          new Neighbour(texts.document(hits[i].doc).get("text"), vectors.vectorValue().clone()));
    }
    return neighbours;
  }

  /** Frees the index once the searches in flight have ended. Closing again does nothing. */
  @Override
  public void close() {
    try {
      if (!closed.getAndSet(true)) {
        reader.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
