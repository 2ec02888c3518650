package dev.reword.inversion;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.reword.text.Source.Role;
import dev.reword.text.ToyWords;
import dev.reword.text.WordTokenizer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AnchorsTest {
  private static int[] anchors(int... ids) {
    return Anchors.of(ids, id -> id < 50 ? Role.LIGHT : id < 2048 ? Role.CONTENT : Role.KEPT);
  }

  @Test
  void areTheRarerWordsInOrder() {
    assertArrayEquals(new int[] {3000, 900, 400}, anchors(3000, 7, 900, 70, 400));
  }

  @Test
  void guessesAreTheLikelyWordsAfterAMark() {
    WordTokenizer words = ToyWords.TOKENIZER;
    int placeholder = words.commonWords();
    long[] ids = {17, placeholder, words.pad(), words.id("India"), 18, 19, 20};
    float[] scores = {5, 4, 3, 2, -1, -2, -3};
    assertArrayEquals(
        new int[] {words.unknown(), 17, words.id("India")}, Anchors.guessed(ids, scores, 0, words));
  }

  @Test
  void areEightAtMostUnlessMoreMustBeKept() {
    assertArrayEquals(
        IntStream.range(404, 412).toArray(), anchors(IntStream.range(400, 412).toArray()));
    assertArrayEquals(
        IntStream.range(2048, 2060).toArray(), anchors(IntStream.range(2040, 2060).toArray()));
  }
}
