package dev.reword.generate;

import dev.reword.Options;
import dev.reword.RewordException;
import dev.reword.Step;
import dev.reword.generate.Generator.BatchSampler;
import dev.reword.text.KeptSpans;
import dev.reword.text.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Follows raw samples through the steps of diffusion. */
public final class Traces {
  private Traces() {}

  /** Returns each step's samples. Those of the last are the raw outputs for the same options. */
  public static List<Step> of(Engine engine, List<String> texts, Options options) {
    if (options.mbr() > 1 || options.stopWhenStable()) {
      throw new RewordException(
          "a trace follows every sample through every step: leave out mbr and stop-at auto");
    }
    BatchSampler sampler = engine.generator().sampler(options, options.variety());
    KeptSpans kept = new KeptSpans(options.keep());
    Map<Integer, List<List<String>>> byTime =
        new ConcurrentSkipListMap<>(Comparator.reverseOrder());
    List<Runnable> tasks = new ArrayList<>();
    for (int i = 0; i < texts.size(); i++) {
      int place = i;
      String text = texts.get(i).strip();
      Source source = engine.tokenizer().encode(kept.split(text));
      if (source.ids().length == 0 || source.ids().length > engine.generator().maxTokens()) {
        throw new RewordException(
            "text %d has %d tokens, and a trace takes 1 to %d"
                .formatted(i + 1, source.ids().length, engine.generator().maxTokens()));
      }
      List<RandomGenerator> randoms =
          IntStream.range(0, options.count())
              .mapToObj(n -> Sentence.random(text, options.seed(), n))
              .toList();
      tasks.add(
          () ->
              sampler.trace(
                  source,
                  randoms,
                  (time, samples) ->
                      byTime
                          .computeIfAbsent(
                              time,
                              t -> new ArrayList<>(Collections.nCopies(texts.size(), List.of())))
                          .set(place, samples)));
    }
    engine.workers().run(tasks);
    return byTime.entrySet().stream()
        .map(step -> new Step(step.getKey(), List.copyOf(step.getValue())))
        .toList();
  }
}
