package dev.reword.generate;

import dev.reword.Options;
import dev.reword.Output;
import dev.reword.Result;
import dev.reword.generate.Generator.BatchSampler;
import dev.reword.generate.Generator.Sample;
import dev.reword.text.KeptSpans;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The way of a call: texts into sentences, sentences into batches, and their outputs back. */
public final class Pipeline {
  /** Texts are taken up to this many characters at a time, which bounds a call's memory. */
  private static final int CHUNK_CHARACTERS = 200_000;

  private Pipeline() {}

  /** Returns one result for each text, in order. */
  public static List<Result> generate(
      Engine engine, List<String> texts, Options options, int threads) {
    Generator generator = engine.generator();
    BatchSampler sampler = generator.sampler(options, options.variety());
    Consumer<List<Sentence>> reword =
        options.raw()
            ? batch -> sampleRaw(sampler, batch, options)
            : new Search(generator, engine.judge(), options)::run;
    int samples =
        Draws.perPass(
            options.raw() ? options.count() : generator.standards().drawsFor(options.count()),
            options);
    Splitter splitter = new Splitter(engine, new KeptSpans(options.keep()), options.raw());
    List<Result> results = new ArrayList<>(texts.size());
    while (results.size() < texts.size()) {
      List<Document> chunk = new ArrayList<>();
      int size = 0;
      for (int i = results.size(); i < texts.size() && size < CHUNK_CHARACTERS; i++) {
        chunk.add(splitter.split(texts.get(i)));
        size += texts.get(i).length() + 1;
      }
      engine.workers().run(tasks(chunk, engine.batchTokens() / samples, reword), threads);
      chunk.forEach(document -> results.add(document.result(options.count())));
    }
    return results;
  }

  /** Batches sentences of exactly one length, so that nothing is padded. The longest go first. */
  private static List<Runnable> tasks(
      List<Document> documents, int batchTokens, Consumer<List<Sentence>> reword) {
    Map<Integer, List<Sentence>> byLength =
        documents.stream()
            .flatMap(document -> document.sentences().stream())
            .collect(
                Collectors.groupingBy(
                    Sentence::tokens,
                    () -> new TreeMap<>(Comparator.reverseOrder()),
                    Collectors.toList()));
    List<Runnable> tasks = new ArrayList<>();
    byLength.forEach(
        (tokens, sentences) -> {
          int size = Math.max(1, batchTokens / tokens);
          for (int from = 0; from < sentences.size(); from += size) {
            List<Sentence> batch = sentences.subList(from, Math.min(from + size, sentences.size()));
            tasks.add(() -> reword.accept(batch));
          }
        });
    return tasks;
  }

  private static void sampleRaw(BatchSampler sampler, List<Sentence> batch, Options options) {
    List<List<Sample>> samples = Draws.draw(sampler, batch, 0, options.count(), options);
    for (int i = 0; i < batch.size(); i++) {
      batch
          .get(i)
          .setOutputs(
              samples.get(i).stream()
                  .map(
                      sample ->
                          new Output(sample.text(), OptionalDouble.empty(), sample.neighbours()))
                  .toList());
    }
  }
}
