package dev.reword.trainer;

import dev.reword.bundle.Manifest;
import dev.reword.diffusion.Canvas;
import dev.reword.text.Tokenizer;
import dev.reword.text.WordTokenizer;
import dev.reword.trainer.data.Pair;
import dev.reword.trainer.diffusion.Architecture;
import dev.reword.trainer.edits.EditDesign;
import dev.reword.trainer.inversion.InversionDesign;
import java.util.List;

/** The settings of a generator's network. Each kind is a record, which is stored as JSON. */
public interface Design {
  /** Returns the record that holds the settings of a kind of generator. */
  static Class<? extends Design> type(String kind) {
    return switch (kind) {
      case Manifest.INVERSION -> InversionDesign.class;
      case Manifest.EDITS -> EditDesign.class;
      default -> Architecture.class;
    };
  }

  /** Returns the kind, as a manifest names it. */
  String kind();

  /** Tells whether this is a compact form, which has a word list and copies from its source. */
  boolean pointer();

  /** Returns the name of the word list's file, which tells what kind of tokenizer reads it. */
  default String wordListFile() {
    return WordTokenizer.FILE;
  }

  /** Returns a model, new or trained, made ready to learn some pairs with these settings. */
  default Model prepared(Model model, List<Pair> pairs) {
    return model;
  }

  /** Tells whether the network learns to rebuild each text from its vector, and not from a pair. */
  default boolean inverts() {
    return false;
  }

  /** Returns a text's ids as its encoder reads them. */
  default int[] padded(int[] ids, Tokenizer tokenizer) {
    return tokenizer.padded(ids, ids.length + 1);
  }

  /** Returns the positions that the network writes in. */
  Canvas canvas();

  /** Returns the sampling defaults that go into a bundle. */
  Record sampling();

  /** Declares the network for a tokenizer's vocabulary. */
  Net build(Tokenizer tokenizer);
}
