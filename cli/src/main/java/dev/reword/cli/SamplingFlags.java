package dev.reword.cli;

import dev.reword.NeighbourIndex;
import dev.reword.Options;
import dev.reword.RewordException;
import dev.reword.Spacing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that make up a call's {@link Options}. */
final class SamplingFlags implements AutoCloseable {
  private static final Options DEFAULTS = Options.builder().build();

  @Option(
      names = {"-n", "--count"},
      paramLabel = "N",
      description = "Outputs for each text, at most (default: ${DEFAULT-VALUE}).")
  private int count = DEFAULTS.count();

  @Option(names = "--seed", paramLabel = "S", description = "Default: ${DEFAULT-VALUE}.")
  private long seed = DEFAULTS.seed();

  @Option(names = "--keep", paramLabel = "TERM", description = "Keep a term as it is. Repeatable.")
  private List<String> keep = new ArrayList<>();

  @Option(
      names = "--variety",
      paramLabel = "V",
      description = "From 0, faithful, to 1, varied (default: ${DEFAULT-VALUE}).")
  private double variety = DEFAULTS.variety();

  @Option(names = "--raw", description = "The sampler's own samples: no filter and no ranking.")
  private boolean raw;

  @Option(
      names = "--steps",
      paramLabel = "S",
      description = "Denoising steps (default: the model's).")
  private @Nullable Integer steps;

  @Option(names = "--spacing", paramLabel = "even|noise-heavy", description = "Where steps fall.")
  private @Nullable Spacing spacing;

  @Option(
      names = "--stop-at",
      paramLabel = "T|auto",
      description = "Leave out the steps below time T, or stop once a text stops changing.")
  private @Nullable String stopAt;

  @Option(
      names = "--mbr",
      paramLabel = "K",
      description = "Make each sample the most typical of K (default: ${DEFAULT-VALUE}).")
  private int mbr = DEFAULTS.mbr();

  @Option(names = "--rho", paramLabel = "R", description = "Inversion: the cosine to sample at.")
  private @Nullable Double rho;

  @Option(names = "--analogy", paramLabel = "INDEX", description = "Inversion: reword by analogy.")
  private @Nullable Path analogy;

  @Option(names = "--no-anchors", description = "Inversion: work from the text's vector alone.")
  private boolean noAnchors;

  @Option(
      names = "--temperature",
      paramLabel = "T",
      description = "For an autoregressive baseline.")
  private @Nullable Double temperature;

  private @Nullable NeighbourIndex index;

  /** Returns the options, whose index stays open until these flags are closed. */
  Options options() {
    Options.Builder options =
        Options.builder().count(count).seed(seed).variety(variety).raw(raw).mbr(mbr);
    keep.forEach(options::keep);
    Optional.ofNullable(steps).ifPresent(options::steps);
    Optional.ofNullable(spacing).ifPresent(options::spacing);
    if ("auto".equalsIgnoreCase(stopAt)) {
      options.stopWhenStable(true);
    } else if (stopAt != null) {
      if (!stopAt.matches("-?\\d{1,9}")) {
        throw new RewordException("--stop-at takes a time or \"auto\", not " + stopAt);
      }
      options.stopAt(Integer.parseInt(stopAt));
    }
    Optional.ofNullable(rho).ifPresent(options::rho);
    Optional.ofNullable(temperature).ifPresent(options::temperature);
    if (noAnchors) {
      options.anchors(false);
    }
    if (analogy != null) {
      index = NeighbourIndex.open(analogy);
      options.analogy(index);
    }
    return options.build();
  }

  @Override
  public void close() {
    if (index != null) {
      index.close();
    }
  }
}
