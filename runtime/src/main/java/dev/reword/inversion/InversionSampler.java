package dev.reword.inversion;

import dev.reword.NeighbourIndex.Neighbour;
import dev.reword.Options;
import dev.reword.generate.Generator.BatchSampler;
import dev.reword.generate.Generator.Sample;
import dev.reword.inversion.Inverter.Job;
import dev.reword.meaning.Embeddings;
import dev.reword.onnx.Network;
import dev.reword.text.Source;
import dev.reword.text.Tokenizer;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Rewords by embedding a text, moving its vector, and inverting that. */
public final class InversionSampler implements BatchSampler {
  private final Network network;
  private final Layers layers;
  private final Tokenizer tokenizer;
  private final Options options;
  private final double rho;
  private final Inverter inverter;

  /** Samples at cosine ρ to each text's vector, or to its analogy if the options name an index. */
  public InversionSampler(
      Network network, Layers layers, Tokenizer tokenizer, Options options, double rho) {
    this.network = network;
    this.layers = layers;
    this.options = options;
    this.rho = rho;
    this.tokenizer = tokenizer;
    inverter = new Inverter(network, layers, tokenizer, !options.raw());
  }

  /** Returns each text's unit vector. */
  public List<float[]> embed(List<Source> sources) {
    return Embeddings.of(
        network, sources.stream().map(s -> layers.padded(s.ids(), tokenizer)).toList());
  }

  /** Returns a text for each unit vector, from that alone. */
  public List<Sample> invert(List<float[]> vectors, List<RandomGenerator> randoms) {
    List<Job> jobs = new ArrayList<>();
    for (int i = 0; i < vectors.size(); i++) {
      jobs.add(unanchored(vectors.get(i), List.of(), randoms.get(i)));
    }
    return inverter.invert(jobs);
  }

  private Job unanchored(float[] vector, List<String> neighbours, RandomGenerator random) {
    return new Job(vector, tokenizer.unseen(), new int[0], 0, neighbours, random);
  }

  @Override
  public List<Sample> sample(List<Source> sources, List<RandomGenerator> randoms) {
    List<float[]> vectors = embed(sources);
    boolean anchored = layers.pointer() && options.anchors().orElse(true);
    int each = randoms.size() / sources.size();
    List<Job> jobs = new ArrayList<>();
    for (int i = 0; i < sources.size(); i++) {
      Source source = sources.get(i);
      float[] c = vectors.get(i);
      var analogies =
          options.analogy().map(index -> new Analogies(index, source.decode(source.ids()), c));
      for (RandomGenerator random : randoms.subList(i * each, (i + 1) * each)) {
        List<Neighbour> used = analogies.map(found -> found.draw(random)).orElse(List.of());
        float[] centre =
            used.isEmpty()
                ? c
                : Perturbations.analogy(c, used.get(0).vector(), used.get(1).vector());
        float[] moved = Perturbations.atCosine(centre, rho, random);
        List<String> neighbours = used.stream().map(Neighbour::text).toList();
        jobs.add(
            anchored
                ? new Job(
                    moved,
                    source,
                    Anchors.of(source.ids(), source::role),
                    source.ids().length,
                    neighbours,
                    random)
                : unanchored(moved, neighbours, random));
      }
    }
    return inverter.invert(jobs);
  }
}
