package dev.reword.inversion;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.reword.text.Source.Role;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AnchorsTest {
  private static int[] anchors(int... ids) {
    return Anchors.of(ids, id -> id < 50 ? Role.LIGHT : id < 2048 ? Role.CONTENT : Role.KEPT);
  }

  @Test
  void areTheRarerWordsWithoutTheirOrder() {
    assertArrayEquals(new int[] {400, 900, 3000}, anchors(3000, 7, 900, 120, 400));
  }

  @Test
  void areEightAtMostUnlessMoreMustBeKept() {
    assertArrayEquals(
        IntStream.range(404, 412).toArray(), anchors(IntStream.range(400, 412).toArray()));
    assertArrayEquals(
        IntStream.range(2048, 2060).toArray(), anchors(IntStream.range(2040, 2060).toArray()));
  }
}
