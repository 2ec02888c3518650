package dev.reword.inversion;

import dev.reword.NeighbourIndex;
import dev.reword.NeighbourIndex.Neighbour;
import dev.reword.RewordException;
import dev.reword.text.Words;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;

/** Draws, for one text, a neighbour a of it and a neighbour b of a. */
final class Analogies {
  /** Each of the two is drawn from this many nearest sentences, so that samples differ. */
  private static final int CHOICES = 3;

  private final NeighbourIndex index;
  private final String input;
  private final List<Neighbour> nearest;

  Analogies(NeighbourIndex index, String text, float[] vector) {
    this.index = index;
    input = Words.letters(text);
    nearest = others(vector, Set.of(input));
  }

  /** Returns a and b. Neither is the text itself, ignoring case and punctuation. */
  List<Neighbour> draw(RandomGenerator random) {
    Neighbour a = nearest.get(random.nextInt(nearest.size()));
    List<Neighbour> next = others(a.vector(), Set.of(input, Words.letters(a.text())));
    return List.of(a, next.get(random.nextInt(next.size())));
  }

  /** An index holds no duplicates, so each excluded text takes one place at most. */
  private List<Neighbour> others(float[] vector, Set<String> excluded) {
    List<Neighbour> others =
        index.nearest(vector, CHOICES + excluded.size()).stream()
            .filter(neighbour -> !excluded.contains(Words.letters(neighbour.text())))
            .limit(CHOICES)
            .toList();
    if (others.isEmpty()) {
      throw new RewordException("an analogy needs an index of two sentences besides the input");
    }
    return others;
  }
}
