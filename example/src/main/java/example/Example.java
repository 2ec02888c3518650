package example;

import dev.reword.Options;
import dev.reword.Result;
import dev.reword.Reword;
import java.util.List;

/** Prints three rewordings of each argument. */
public final class Example {
  private Example() {}

  /** A service would load the model once, and share it among its threads. */
  public static void main(String[] texts) {
    try (Reword reword = Reword.load("paraphrase-en")) {
      for (Result result : reword.generate(List.of(texts), Options.builder().count(3).build())) {
        result.texts().forEach(System.out::println);
        result.note().ifPresent(System.err::println);
      }
    }
  }
}
