package dev.reword.trainer.edits;

import static dev.reword.trainer.torch.TorchValue.array;

import ai.djl.ndarray.NDArray;
import dev.reword.diffusion.Schedule;
import dev.reword.edits.EditTokenizer;
import dev.reword.edits.Places;
import dev.reword.trainer.Objective;
import dev.reword.trainer.data.Examples;
import dev.reword.trainer.data.Examples.Example;
import dev.reword.trainer.data.Placeholders;
import dev.reword.trainer.nn.Inputs;
import dev.reword.trainer.nn.Value;
import dev.reword.trainer.torch.Losses;
import dev.reword.trainer.torch.Torch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Finds the scripts that turn a batch's sources into their targets, noises them, and scores how
 * well the network restores them. Reading a source costs most, so each is learned with several
 * targets.
 */
final class EditObjective implements Objective {
  static final int TARGETS = 4;

  private final EditNetwork network;
  private final int editWidth;
  private final EditTokenizer tokenizer;
  private final Examples examples;
  private final int batchTokens;

  EditObjective(
      EditNetwork network,
      int editWidth,
      EditTokenizer tokenizer,
      Examples examples,
      int batchTokens) {
    this.network = network;
    this.editWidth = editWidth;
    this.tokenizer = tokenizer;
    this.examples = examples;
    this.batchTokens = batchTokens;
  }

  @Override
  public Map<String, NDArray> losses(Torch torch, RandomGenerator random) {
    List<Example> drawn = examples.draw(batchTokens, random);
    long[] seeds = random.longs(drawn.size()).toArray();
    List<Lesson> lessons =
        IntStream.range(0, seeds.length)
            .parallel()
            .mapToObj(i -> new Lesson(drawn.get(i), new SplittableRandom(seeds[i])))
            .toList();
    Map<String, Value> values = new HashMap<>();
    Places.feed(
            tokenizer.table(),
            lessons.stream().map(lesson -> lesson.places).toList(),
            lessons.stream().map(lesson -> lesson.candidates).toList())
        .convert(values, torch::floats, torch::integers);
    var scripts = lessons.stream().flatMap(lesson -> lesson.scripts.stream()).toList();
    return losses(torch, values, scripts, random);
  }

  /** A source, the edits that fit it, and the scripts of some of its targets. */
  private final class Lesson {
    private final List<Integer> places;
    private final int[][] candidates;
    private final List<Alignment> scripts = new ArrayList<>();

    Lesson(Example example, RandomGenerator random) {
      List<int[]> all = example.allTargets();
      UnaryOperator<int[]> rename =
          Placeholders.renaming(example.source(), all, tokenizer.words(), random);
      places = tokenizer.places(rename.apply(example.source()));
      candidates = tokenizer.table().candidates(places);
      int first = random.nextInt(all.size());
      for (int i = 0; i < TARGETS; i++) {
        int[] target = rename.apply(all.get((first + i) % all.size()));
        scripts.add(Alignment.of(tokenizer, places, candidates, tokenizer.plain(target)));
      }
    }
  }

  private Map<String, NDArray> losses(
      Torch torch, Map<String, Value> values, List<Alignment> scripts, RandomGenerator random) {
    int count = scripts.size();
    int places = scripts.get(0).choices().length;
    int[] all = scripts.stream().flatMapToInt(s -> Arrays.stream(s.choices())).toArray();
    float[] known = new float[all.length];
    IntStream.range(0, all.length).forEach(i -> known[i] = all[i] >= 0 ? 1 : 0);
    long[] shape = {count / TARGETS, TARGETS, places};
    Value choices =
        torch.integers(Arrays.stream(all).mapToLong(c -> Math.max(0, c)).toArray(), shape);
    values.put("choices", choices);
    values.put(
        "time", torch.integers(random.longs(count, 1, Schedule.END + 1).toArray(), count, 1));
    values.put(
        "style",
        torch.integers(scripts.stream().map(s -> new int[] {s.isWhole() ? 0 : 1}).toList()));
    values.put("epsilon", torch.gaussian(random, count, places, editWidth));
    Inputs in = Inputs.of(values);
    values.putAll(network.encode(in));
    values.putAll(network.step(in, 1));

    Value wanted = choices.swap(1); // [B, L, M]
    NDArray mask = array(torch.floats(known, shape).swap(1));
    Value alone = in.get("logits").logSoftmax().take(wanted, 2);
    Value inTurn = in.get("scores").take(wanted.expand(3), 3).shapedLike(wanted);
    return new TreeMap<>(
        Map.of(
            "alone", Losses.masked(array(alone), mask),
            "script", Losses.masked(array(inTurn), mask)));
  }
}
