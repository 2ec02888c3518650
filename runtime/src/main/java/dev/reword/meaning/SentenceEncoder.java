package dev.reword.meaning;

import dev.reword.bundle.Bundle;
import dev.reword.bundle.Manifest;
import dev.reword.onnx.OnnxNetwork;
import dev.reword.onnx.Placement;
import dev.reword.text.WordPieces;
import java.util.List;

/** A BERT that turns sentences into vectors, which lie close together where meanings do. */
public final class SentenceEncoder implements AutoCloseable {
  /** The shipped encoder that judges the outputs of every model. */
  public static final String MODEL = "sentence-encoder";

  /** The most pieces read of a text. Only a sentence with huge kept spans has more. */
  private static final int MAX_PIECES = 256;

  private final WordPieces pieces;
  private final OnnxNetwork network;

  /** Verifies and opens a bundle. */
  public SentenceEncoder(Bundle bundle, Placement placement) {
    pieces = new WordPieces(bundle.require(Manifest.EMBEDDING).read(WordPieces.FILE));
    network = new OnnxNetwork(bundle, placement);
  }

  /** Returns each text's vector, of unit length. */
  public List<float[]> embed(List<String> texts) {
    return Embeddings.of(network, texts.stream().map(t -> pieces.encode(t, MAX_PIECES)).toList());
  }

  @Override
  public void close() {
    network.close();
  }
}
