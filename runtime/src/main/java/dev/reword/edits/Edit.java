package dev.reword.edits;

import java.util.ArrayList;
import java.util.List;

/**
 * A change at one place of a text.
 *
 * @param removed the words that must stand there; none if any may
 * @param span how many words go; with 0, the place's own word stays, after those written
 * @param written the words that come in
 */
public record Edit(List<Integer> removed, int span, List<Integer> written) {
  /** Written in place of a word, this moves the rest of the sentence to the front, with a comma. */
  public static final int TO_FRONT = -1;

  /** Written in place of a word, this moves what came before it to the end of the sentence. */
  public static final int TO_END = -2;

  /** Among the removed words, this is a slot: any word may stand there, and it is written again. */
  public static final int ANY = -3;

  /** Leaves a word as it is. */
  public static final Edit KEEP = inserting(List.of());

  /** Replaces some words by others. */
  public static Edit replacing(List<Integer> removed, List<Integer> written) {
    return new Edit(List.copyOf(removed), removed.size(), List.copyOf(written));
  }

  /** Writes words before any word. */
  public static Edit inserting(List<Integer> written) {
    return new Edit(List.of(), 0, List.copyOf(written));
  }

  /** Removes any so many words. */
  public static Edit deleting(int span) {
    return new Edit(List.of(), span, List.of());
  }

  /** Returns what is written to copy the word at an offset of the span. */
  public static int copyOf(int offset) {
    return ANY - 1 - offset;
  }

  /** Tells whether this edit has slots, and so puts words in another order. */
  public boolean reorders() {
    return removed.contains(ANY);
  }

  /** Returns the words that come in, with those of its slots, if the span starts at a place. */
  public List<Integer> writtenAt(List<Integer> places, int place) {
    if (!reorders()) {
      return written;
    }
    List<Integer> filled = new ArrayList<>(written);
    filled.replaceAll(id -> id < ANY ? places.get(place + ANY - 1 - id) : id);
    return filled;
  }

  /** Returns how many places this edit uses up. */
  public int advance() {
    return Math.max(1, span);
  }

  /** Tells whether words go, and none come in their place. */
  public boolean onlyDeletes() {
    return span > 0 && written.isEmpty();
  }
}
