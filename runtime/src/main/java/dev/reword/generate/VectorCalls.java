package dev.reword.generate;

import dev.reword.Options;
import dev.reword.RewordException;
import dev.reword.generate.Generator.Sample;
import dev.reword.inversion.InversionGenerator;
import dev.reword.inversion.InversionSampler;
import dev.reword.meaning.Embeddings;
import dev.reword.text.KeptSpans;
import dev.reword.text.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** The two halves of an inversion model, on their own: text to vector, and vector to text. */
public final class VectorCalls {
  private static final int TEXTS_PER_TASK = 256;
  private static final int VECTORS_PER_TASK = 32;

  private final Engine engine;
  private final InversionGenerator generator;
  private final InversionSampler sampler;
  private final KeptSpans kept = new KeptSpans(List.of());

  /** Throws {@link RewordException} if the model is not an inversion model. */
  public VectorCalls(Engine engine) {
    if (!(engine.generator() instanceof InversionGenerator inversion)) {
      throw new RewordException("only an inversion model has vectors");
    }
    this.engine = engine;
    generator = inversion;
    sampler = inversion.sampler(Options.builder().raw(true).build(), 0);
  }

  /** Returns the checksum of the model's encoder. */
  public String encoder() {
    return generator.encoder();
  }

  /** Tells whether a text is one that {@link #embed} takes. */
  public boolean takes(String text) {
    return fits(source(text));
  }

  private Source source(String text) {
    return engine.tokenizer().encode(kept.split(text.strip()));
  }

  private boolean fits(Source source) {
    return source.ids().length > 0 && source.ids().length <= generator.maxTokens();
  }

  /** Returns each text's unit vector. */
  public List<float[]> embed(List<String> texts) {
    return inTasks(
        texts, TEXTS_PER_TASK, batch -> sampler.embed(batch.stream().map(this::checked).toList()));
  }

  private Source checked(String text) {
    Source source = source(text);
    if (!fits(source)) {
      throw new RewordException(
          "a text to embed must have 1 to %d tokens, not %d: %.60s"
              .formatted(generator.maxTokens(), source.ids().length, text));
    }
    return source;
  }

  /** Returns a text for each vector, which depends only on that vector and the seed. */
  public List<String> invert(List<float[]> vectors, long seed) {
    for (float[] vector : vectors) {
      if (vector.length != generator.width()) {
        throw new RewordException(
            "a vector must have %d values, not %d".formatted(generator.width(), vector.length));
      }
      double squares = Embeddings.dot(vector, vector);
      if (squares == 0 || !Double.isFinite(squares)) {
        throw new RewordException("a vector must be finite, and not zero");
      }
    }
    return inTasks(
        vectors,
        VECTORS_PER_TASK,
        batch -> {
          List<RandomGenerator> randoms =
              batch.stream().map(v -> Sentence.random(Arrays.toString(v), seed, 0)).toList();
          List<float[]> units = batch.stream().map(Embeddings::unit).toList();
          return sampler.invert(units, randoms).stream().map(Sample::text).toList();
        });
  }

  private <I, O> List<O> inTasks(List<I> inputs, int size, Function<List<I>, List<O>> work) {
    int count = (inputs.size() + size - 1) / size;
    List<List<O>> results = new ArrayList<>(Collections.nCopies(count, List.of()));
    List<Runnable> tasks = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int task = i;
      List<I> batch = inputs.subList(i * size, Math.min((i + 1) * size, inputs.size()));
      tasks.add(() -> results.set(task, work.apply(batch)));
    }
    engine.workers().run(tasks);
    return results.stream().flatMap(List::stream).toList();
  }
}
