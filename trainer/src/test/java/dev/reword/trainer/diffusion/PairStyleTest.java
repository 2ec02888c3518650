package dev.reword.trainer.diffusion;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.reword.diffusion.Style;
import org.junit.jupiter.api.Test;

class PairStyleTest {
  private static Style style(int... target) {
    return PairStyle.of(new int[] {1, 2, 11, 12}, target, id -> id > 10);
  }

  @Test
  void measuresDepartureAndContentWords() {
    assertEquals(new Style(0, 0, 0), style(1, 2, 11, 12));
    assertEquals(new Style(2, 0, 0), style(1, 3, 11, 12));
    assertEquals(new Style(2, 1, 1), style(1, 2, 13, 12));
    assertEquals(new Style(5, 2, 2), style(13, 14, 15));
  }
}
