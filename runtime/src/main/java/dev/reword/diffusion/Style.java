package dev.reword.diffusion;

/**
 * How far a rewording departs from its source. Training reads it off each pair, and sampling asks
 * for it. Any of the three may be {@link #ANY}.
 *
 * @param departure from 0, nearly all word pairs shared, to 5, nearly none
 * @param dropped content words of the source that go: 0, 1, or 2 for more
 * @param added content words that come in: 0, 1, or 2 for more
 */
public record Style(int departure, int dropped, int added) {
  /** Leaves one measure to the model. */
  public static final int ANY = -1;

  /** The largest departure. */
  public static final int MAX_DEPARTURE = 5;

  /** The largest count of dropped or added words. */
  public static final int MAX_COUNT = 2;

  /** The rows of the embedding table that {@link #rows()} points into. */
  public static final int TABLE_ROWS = MAX_DEPARTURE + 2 + 2 * (MAX_COUNT + 2);

  /** Checks the ranges. */
  public Style {
    if (Math.min(departure, Math.min(dropped, added)) < ANY
        || departure > MAX_DEPARTURE
        || Math.max(dropped, added) > MAX_COUNT) {
      throw new IllegalArgumentException(
          "no such style: %d, %d, %d".formatted(departure, dropped, added));
    }
  }

  /** Returns this style with a departure that much greater, as far as the range allows. */
  Style departing(int further) {
    int moved = Math.max(0, Math.min(departure + further, MAX_DEPARTURE));
    return new Style(departure == ANY ? ANY : moved, dropped, added);
  }

  /** Returns the three embedding rows whose sum stands for this style. */
  public long[] rows() {
    int droppedAt = MAX_DEPARTURE + 2;
    int addedAt = droppedAt + MAX_COUNT + 2;
    return new long[] {departure + 1L, droppedAt + dropped + 1L, addedAt + added + 1L};
  }
}
