package dev.reword.generate;

import dev.reword.Options;
import dev.reword.generate.Generator.Sample;
import dev.reword.meaning.SentenceEncoder;
import java.util.Iterator;
import java.util.List;

/** Finds each sentence's best rewordings: draws more than are wanted, and again if too few pass. */
final class Search {
  private static final int ROUNDS = 3;

  /** How much bolder each round is than the one before. */
  private static final double VARIETY_PER_ROUND = 0.15;

  private final Generator generator;
  private final SentenceEncoder encoder;
  private final Options options;

  Search(Generator generator, SentenceEncoder encoder, Options options) {
    this.generator = generator;
    this.encoder = encoder;
    this.options = options;
  }

  /** Gives outputs to a batch of sentences of one length. */
  void run(List<Sentence> batch) {
    List<Shortlist> all =
        batch.stream()
            .map(sentence -> new Shortlist(sentence, options, generator.standards()))
            .toList();
    List<Shortlist> lacking = all;
    Generator own = generator.forOneBatch();
    int draws = generator.standards().drawsFor(options.count());
    for (int round = 0; round < ROUNDS && !lacking.isEmpty(); round++) {
      List<List<Sample>> samples =
          Draws.draw(
              own.sampler(options, options.variety() + round * VARIETY_PER_ROUND),
              lacking.stream().map(Shortlist::sentence).toList(),
              round * draws,
              draws,
              options);
      for (int i = 0; i < lacking.size(); i++) {
        for (Sample sample : samples.get(i)) {
          lacking.get(i).offer(sample);
          sample.runnersUp().forEach(lacking.get(i)::offer);
        }
      }
      judge(lacking);
      lacking = lacking.stream().filter(list -> list.size() < options.count()).toList();
    }
    all.forEach(list -> list.sentence().setOutputs(list.best()));
  }

  /** Embedding costs most, so only the candidates that may still be picked are embedded. */
  private void judge(List<Shortlist> lists) {
    List<Shortlist> open = lists;
    while (!open.isEmpty()) {
      List<String> texts = open.stream().flatMap(list -> list.unjudged().stream()).toList();
      Iterator<float[]> vectors = encoder.embed(texts).iterator();
      open.forEach(list -> list.judge(vectors));
      open = open.stream().filter(list -> !list.isSettled()).toList();
    }
  }
}
