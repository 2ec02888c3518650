package dev.reword.text;

/** A tokenized text, which knows how to spell rewordings of itself. */
public interface Source {
  /** Returns the text's ids, without a pad. Callers leave the array unchanged. */
  int[] ids();

  /** Returns the ids of a rewording, in which this text's placeholders keep their ids. */
  int[] encode(String rewording);

  /** Spells a rewording, given without pads. */
  String decode(int[] rewording);

  /** Returns what a token means to a rewording of this text. */
  Role role(int id);

  /** What a token means to a rewording. */
  enum Role {
    /** A function word or mark, which comes and goes freely. */
    LIGHT,
    /** A word that carries meaning. */
    CONTENT,
    /** A placeholder, name, rare word or negation, which every rewording carries through. */
    KEPT,
    /** A token with no spelling, which no rewording holds. */
    BARRED
  }
}
