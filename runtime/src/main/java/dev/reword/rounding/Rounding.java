package dev.reword.rounding;

import dev.reword.text.Source;
import dev.reword.text.Source.Role;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rounds a whole sentence: a beam search through a lattice for likely words that also cover the
 * source. Rules are penalties, in nats, so that some path always exists. With one candidate per
 * position, as in the published model, it is plain rounding.
 */
final class Rounding {
  /** How many paths the search follows. */
  static final int BEAM = 8;

  private static final float FORBIDDEN = 30;
  private static final float KEPT_BONUS = 2;
  private static final float CONTENT_BONUS = 1;
  private static final float CONTENT_REPEAT = 4;
  private static final float LIGHT_REPEAT = 1.5f;

  /** A word this much less likely than the best path with as many kept words is not tried. */
  private static final float MARGIN = 12;

  private final Source source;
  private final int[] ids;
  private final int pad;
  private final long kept;

  /**
   * A path's last word. Source tokens are bits of a long, which limits a source to 64.
   *
   * @param score its log probability, with bonuses and penalties
   * @param copied the source tokens that the path has used
   * @param written the other words that it has used, hashed to bits
   */
  private record Path(
      @Nullable Path before, int candidate, int word, float score, long copied, long written) {}

  Rounding(Source source, int[] cover, int pad) {
    this.source = source;
    this.pad = pad;
    ids = cover;
    long mask = 0;
    for (int j = 0; j < ids.length; j++) {
      mask |= source.role(ids[j]) == Role.KEPT ? 1L << j : 0;
    }
    kept = mask;
  }

  /**
   * Returns one sample's best sentences, best first, each with a word or pad for every position.
   */
  List<int[]> round(Lattice lattice, int sample, int limit) {
    List<Path> beam = List.of(new Path(null, 0, -1, 0, 0, 0));
    for (int position = 0; position < lattice.positions(); position++) {
      beam = extend(beam, lattice, sample, position);
    }
    return beam.stream()
        .sorted(Comparator.comparingDouble(this::finalScore).reversed())
        .limit(limit)
        .map(path -> words(path, lattice.positions()))
        .toList();
  }

  /** Tells whether a sentence has every kept word, and none that is barred. */
  boolean allows(int[] words) {
    long copied = 0;
    for (int word : words) {
      if (source.role(word) == Role.BARRED) {
        return false;
      }
      copied |= Long.lowestOneBit(places(word) & ~copied);
    }
    return (kept & ~copied) == 0;
  }

  private static int[] words(Path last, int positions) {
    int[] words = new int[positions];
    int position = positions;
    for (Path path = last; path.before != null; path = path.before) {
      words[--position] = path.word;
    }
    return words;
  }

  private double finalScore(Path path) {
    return path.score - FORBIDDEN * Long.bitCount(kept & ~path.copied);
  }

  private List<Path> extend(List<Path> beam, Lattice lattice, int sample, int position) {
    List<Path> next = new ArrayList<>(BEAM + 1);
    float[] best = new float[Long.bitCount(kept) + 2];
    Arrays.fill(best, Float.NEGATIVE_INFINITY);
    for (int candidate = 0; candidate < lattice.width(); candidate++) {
      int word = lattice.word(sample, position, candidate);
      int twins = lattice.twins(sample, position, word);
      if (Integer.numberOfTrailingZeros(twins) < candidate) {
        continue;
      }
      Role role = source.role(word);
      long places = places(word);
      for (Path path : beam) {
        float score = path.score + lattice.total(sample, position, path.candidate, twins);
        if (score
            < best[Long.bitCount(path.copied & kept) + (role == Role.KEPT ? 1 : 0)] - MARGIN) {
          continue;
        }
        long place = Long.lowestOneBit(places & ~path.copied);
        long hash = place == 0 && word != pad ? 1L << word : 0;
        boolean repeats = place == 0 && (places != 0 || (path.written & hash) != 0);
        score += adjustment(path, word, role, place != 0, repeats);
        int count = Long.bitCount((path.copied | place) & kept);
        best[count] = Math.max(best[count], score);
        offer(
            next, new Path(path, candidate, word, score, path.copied | place, path.written | hash));
      }
    }
    return next;
  }

  private float adjustment(Path path, int word, Role role, boolean copies, boolean repeats) {
    if (word == pad) {
      boolean tooSoon = path.before == null || (path.word != pad && (kept & ~path.copied) != 0);
      return tooSoon ? -FORBIDDEN : 0;
    }
    if (path.word == pad || role == Role.BARRED || (word == path.word && !doubled(word))) {
      return -FORBIDDEN;
    }
    return switch (role) {
      case KEPT -> copies ? KEPT_BONUS : -FORBIDDEN;
      case CONTENT -> copies ? CONTENT_BONUS : repeats ? -CONTENT_REPEAT : 0;
      default -> repeats ? -LIGHT_REPEAT : 0;
    };
  }

  /** Inserts a path by score. Of two paths with the same future, only the better one stays. */
  private void offer(List<Path> beam, Path path) {
    for (int i = 0; i < beam.size(); i++) {
      Path other = beam.get(i);
      if (other.word == path.word && other.copied == path.copied && other.written == path.written) {
        if (other.score >= path.score) {
          return;
        }
        beam.remove(i);
        break;
      }
    }
    int at = beam.size();
    while (at > 0 && beam.get(at - 1).score < path.score) {
      at--;
    }
    beam.add(at, path);
    if (beam.size() > BEAM) {
      dropOne(beam);
    }
  }

  /** Drops the worst path but spares the best for each count of kept words, however unlikely. */
  private void dropOne(List<Path> beam) {
    long counts = 0;
    int worst = -1;
    for (int i = 0; i < beam.size(); i++) {
      long count = 1L << Long.bitCount(beam.get(i).copied & kept);
      worst = (counts & count) == 0 ? worst : i;
      counts |= count;
    }
    if (worst >= 0) {
      beam.remove(worst);
    }
  }

  /** Returns, as bits, the source tokens that are this word. */
  private long places(int word) {
    long places = 0;
    for (int j = 0; j < ids.length; j++) {
      places |= ids[j] == word ? 1L << j : 0;
    }
    return places;
  }

  private boolean doubled(int word) {
    long places = places(word);
    return (places & places >>> 1) != 0;
  }
}
