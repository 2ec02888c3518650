package dev.reword.trainer;

import dev.reword.bundle.Manifest;
import dev.reword.diffusion.Canvas;
import dev.reword.text.Tokenizer;
import dev.reword.trainer.diffusion.Architecture;
import dev.reword.trainer.inversion.InversionDesign;

/** The settings of a generator's network. Each kind is a record, which is stored as JSON. */
public interface Design {
  /** Returns the record that holds the settings of a kind of generator. */
  static Class<? extends Design> type(String kind) {
    return Manifest.INVERSION.equals(kind) ? InversionDesign.class : Architecture.class;
  }

  /** Returns the kind, as a manifest names it. */
  String kind();

  /** Tells whether this is the compact form, which has a word list and points at its source. */
  boolean pointer();

  /** Returns the positions that the network writes in. */
  Canvas canvas();

  /** Returns the sampling defaults that go into a bundle. */
  Record sampling();

  /** Declares the network for a tokenizer's vocabulary. */
  Net build(Tokenizer tokenizer);
}
