package dev.reword.edits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The edits that a model can make, by id, and which of them fit each place of a text. */
public final class EditTable {
  /** The id of {@link Edit#KEEP}, which is every place's first candidate. */
  public static final int KEEP = 0;

  /** The id that fills up a place's candidates. It is never chosen. */
  public static final int NONE = 1;

  /** How many candidates a place has. */
  public static final int CANDIDATES = 64;

  /** The most words that an edit names on either side. */
  public static final int MAX_WORDS = 8;

  /** The most candidates that name their words, which leaves room for those that fit anywhere. */
  private static final int MAX_NAMED = 44;

  private static final float NEVER = -1e4f;

  private final List<Entry> entries;
  private final Map<List<Integer>, List<Integer>> byRemoved = new HashMap<>();
  private final int[] reordering;
  private final Comparator<Integer> likeliestFirst;

  /**
   * An edit, and how often it was made in training.
   *
   * @param logOdds of making it, against keeping the word, where it fits
   */
  public record Entry(Edit edit, float logOdds) {}

  /** Gives ids to some entries, after {@link #KEEP} and {@link #NONE}. */
  public EditTable(List<Entry> learned) {
    entries = new ArrayList<>(List.of(new Entry(Edit.KEEP, 0), new Entry(Edit.KEEP, NEVER)));
    entries.addAll(learned);
    likeliestFirst = Comparator.comparingDouble(id -> -entries.get(id).logOdds);
    for (int id = NONE + 1; id < entries.size(); id++) {
      byRemoved.computeIfAbsent(edit(id).removed(), removed -> new ArrayList<>()).add(id);
    }
    byRemoved.values().forEach(ids -> ids.sort(likeliestFirst));
    reordering = IntStream.range(0, size()).filter(id -> edit(id).reorders()).toArray();
  }

  /** Returns the number of ids. */
  public int size() {
    return entries.size();
  }

  /** Returns the entries that this table was made from. */
  public List<Entry> learned() {
    return List.copyOf(entries.subList(NONE + 1, entries.size()));
  }

  /** Returns the edit that has an id. */
  public Edit edit(int id) {
    return entries.get(id).edit;
  }

  /** Returns {@link Entry#logOdds}. */
  public float logOdds(int id) {
    return entries.get(id).logOdds;
  }

  /** Returns {@link #CANDIDATES} ids for each place of a text, given with its start and end. */
  public int[][] candidates(List<Integer> places) {
    int[][] candidates = new int[places.size()][CANDIDATES];
    for (int at = 0; at < candidates.length; at++) {
      List<Integer> found = fitting(places, at);
      Arrays.fill(candidates[at], 1, CANDIDATES, NONE);
      for (int i = 0; i < Math.min(found.size(), CANDIDATES - 1); i++) {
        candidates[at][i + 1] = found.get(i);
      }
    }
    return candidates;
  }

  /** Returns the ids of all the edits whose words stand at a place, however many they are. */
  public List<Integer> named(List<Integer> places, int at) {
    List<Integer> found = new ArrayList<>();
    for (int end = at + 1; end <= Math.min(at + MAX_WORDS, places.size()); end++) {
      found.addAll(byRemoved.getOrDefault(places.subList(at, end), List.of()));
    }
    for (int id : reordering) {
      if (at > 0 && fills(places, at, edit(id).removed())) {
        found.add(id);
      }
    }
    return found;
  }

  private List<Integer> fitting(List<Integer> places, int at) {
    List<Integer> found = named(places, at);
    found.sort(likeliestFirst);
    if (at > 0 && at < places.size() - 1) {
      found.subList(Math.min(MAX_NAMED, found.size()), found.size()).clear();
      for (int id : byRemoved.getOrDefault(List.of(), List.of())) {
        if (at + edit(id).span() < places.size()) {
          found.add(id);
        }
      }
    }
    return found;
  }

  private static boolean fills(List<Integer> places, int at, List<Integer> pattern) {
    boolean fits = at + pattern.size() < places.size();
    for (int i = 0; fits && i < pattern.size(); i++) {
      fits = pattern.get(i) == Edit.ANY || pattern.get(i).equals(places.get(at + i));
    }
    return fits;
  }
}
