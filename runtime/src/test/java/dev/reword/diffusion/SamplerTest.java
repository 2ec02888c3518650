package dev.reword.diffusion;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.reword.onnx.Feed;
import dev.reword.onnx.Network;
import dev.reword.onnx.Outputs;
import dev.reword.text.Source;
import dev.reword.text.ToyWords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SamplerTest {
  private static final Source SOURCE = ToyWords.source("cook rice");
  private static final List<String> SCRIPT = List.of("how cook", "how to", "how to", "a way");

  private final List<String> calls = new ArrayList<>();
  private int open;

  /** Writes the script's next line at each step, and records what it is given. */
  private final class ScriptedDenoiser implements Network {
    @Override
    public Outputs run(String pass, Feed feed, Outputs encoded) {
      if (encoded == null) {
        calls.add("encode");
        return outputs("");
      }
      Map<String, long[]> given = new HashMap<>();
      feed.convert(given, (floats, shape) -> shape, (integers, shape) -> integers);
      long previous = given.get("previous_words")[1];
      calls.add(given.get("time")[0] + " " + ToyWords.TOKENIZER.spelling((int) previous));
      return outputs(SCRIPT.get(calls.size() - 2));
    }

    private Outputs outputs(String text) {
      open++;
      return new Outputs() {
        @Override
        public float[] floats(String name) {
          return new float[name.equals("scores") ? 2 : Canvas.MAX_SHRINK + 1];
        }

        @Override
        public long[] integers(String name) {
          return new long[] {SOURCE.encode(text)[0], SOURCE.encode(text)[1]};
        }

        @Override
        public Feed copy() {
          throw new UnsupportedOperationException();
        }

        @Override
        public void close() {
          open--;
        }
      };
    }
  }

  private String sample(boolean untilStable) {
    Plan plan =
        new Plan(
            List.of(2000, 1900, 1800, 1700), untilStable, false, List.of(new Style(0, 0, 0)), 0);
    Geometry geometry = new Geometry(4, new Canvas(64, 0), 1500, true);
    Sampler sampler = new Sampler(new ScriptedDenoiser(), geometry, ToyWords.TOKENIZER, plan);
    return sampler.sample(List.of(SOURCE), List.of(new SplittableRandom(1))).get(0).text();
  }

  @Test
  void encodesOnceAndHandsEachStepTheLastOnesWords() {
    assertEquals("A way", sample(false));
    assertEquals(List.of("encode", "2000 [PAD]", "1900 cook", "1800 to", "1700 to"), calls);
    assertEquals(0, open);
  }

  @Test
  void stopsOnceAStepChangesNothing() {
    assertEquals("How to", sample(true));
    assertEquals(List.of("encode", "2000 [PAD]", "1900 cook", "1800 to"), calls);
    assertEquals(0, open);
  }
}
