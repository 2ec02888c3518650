package dev.reword.edits;

import dev.reword.bundle.Bundle;
import dev.reword.diffusion.Plan;
import dev.reword.edits.Script.Offer;
import dev.reword.generate.Generator.BatchSampler;
import dev.reword.generate.Generator.Sample;
import dev.reword.onnx.Feed;
import dev.reword.onnx.Network;
import dev.reword.onnx.Outputs;
import dev.reword.text.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * The sampling loop over edits: predict every place at once, round, and noise the script afresh to
 * a lower level. At the first time there is no signal, so the encoder's own scores are that step's.
 */
public final class EditSampler implements BatchSampler {
  /** What a script loses if the last step still changed it, since no step has seen it whole. */
  private static final double UNSETTLED = 2;

  private final Network network;
  private final EditTokenizer tokenizer;
  private final int noiseWidth;
  private final Plan plan;
  private final Taste taste;

  /** Samples from a network whose edits' vectors have the given width. */
  public EditSampler(
      Network network, EditTokenizer tokenizer, int noiseWidth, Plan plan, Taste taste) {
    this.network = network;
    this.tokenizer = tokenizer;
    this.noiseWidth = noiseWidth;
    this.plan = plan;
    this.taste = taste;
  }

  @Override
  public List<Sample> sample(List<Source> sources, List<RandomGenerator> randoms) {
    return sample(sources, randoms, (time, scripts) -> {});
  }

  @Override
  public void trace(
      Source source, List<RandomGenerator> randoms, BiConsumer<Integer, List<String>> watcher) {
    sample(
        List.of(source),
        randoms,
        (time, scripts) ->
            watcher.accept(time, scripts.stream().map(s -> s.result(0).text()).toList()));
  }

  private List<Sample> sample(
      List<Source> sources,
      List<RandomGenerator> randoms,
      BiConsumer<Integer, List<Script>> afterStep) {
    EditTable table = tokenizer.table();
    List<List<Integer>> texts = sources.stream().map(s -> ((EditSource) s).places()).toList();
    Feed feed = Places.feed(table, texts, texts.stream().map(table::candidates).toList());
    int places = texts.get(0).size();
    int each = randoms.size() / sources.size();
    try (Outputs encoded = network.run(Bundle.ENCODER, feed, null)) {
      long[] shortlist = encoded.integers("shortlist");
      float[] scores = encoded.floats("first_scores");
      int width = shortlist.length / (sources.size() * places);
      List<Script> scripts = new ArrayList<>();
      for (int text = 0; text < sources.size(); text++) {
        var offer = new Offer((EditSource) sources.get(text), table, taste, shortlist, text, width);
        for (RandomGenerator random : randoms.subList(text * each, (text + 1) * each)) {
          Script script = new Script(offer, random);
          script.round(scores, text * places * width, width);
          scripts.add(script);
        }
      }
      afterStep.accept(plan.times().get(0), scripts);
      boolean[] unsettled = refine(encoded, scripts, noise(randoms, places), each, afterStep);
      return IntStream.range(0, scripts.size())
          .mapToObj(i -> scripts.get(i).result(unsettled[i] ? UNSETTLED : 0))
          .toList();
    }
  }

  /** Draws ε once for all steps, for the same reason as a script's luck. */
  private Feed noise(List<RandomGenerator> randoms, int places) {
    float[] epsilon = new float[randoms.size() * places * noiseWidth];
    for (int cell = 0; cell < epsilon.length; cell++) {
      epsilon[cell] = (float) randoms.get(cell / (places * noiseWidth)).nextGaussian();
    }
    return new Feed()
        .with("epsilon", epsilon, randoms.size(), places, noiseWidth)
        .with("style", new long[randoms.size()], randoms.size(), 1);
  }

  /** Runs the steps after the first, and tells of each script whether the last one changed it. */
  private boolean[] refine(
      Outputs encoded,
      List<Script> scripts,
      Feed feed,
      int each,
      BiConsumer<Integer, List<Script>> afterStep) {
    int places = scripts.get(0).choices().length;
    boolean[] changed = new boolean[scripts.size()];
    boolean[] stopped = new boolean[scripts.size()];
    for (int time : plan.times().subList(1, plan.times().size())) {
      long[] choices =
          scripts.stream().flatMapToInt(s -> Arrays.stream(s.choices())).asLongStream().toArray();
      feed.with("choices", choices, scripts.size() / each, each, places)
          .with("time", scripts.stream().map(script -> new int[] {time}).toList());
      try (Outputs step = network.run(Bundle.STEP, feed, encoded)) {
        float[] scores = step.floats("scores"); // [texts, places, each, width]
        int width = scores.length / (scripts.size() * places);
        for (int i = 0; i < scripts.size(); i++) {
          int first = (i / each * places * each + i % each) * width;
          changed[i] = !stopped[i] && scripts.get(i).round(scores, first, each * width);
          stopped[i] = plan.untilStable() && !changed[i];
        }
      }
      afterStep.accept(time, scripts);
      if (IntStream.range(0, stopped.length).allMatch(i -> stopped[i])) {
        break;
      }
    }
    return changed;
  }
}
