package dev.reword;

import dev.reword.diffusion.Schedule;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What a call asks for. Instances are immutable, and hold only valid values. */
public final class Options implements Serializable {
  private static final long serialVersionUID = 1;

  /** The most outputs for one text. */
  public static final int MAX_COUNT = 100;

  /** The most samples that minimum Bayes-risk selection chooses among. */
  public static final int MAX_MBR = 50;

  private final int count;
  private final long seed;
  private final boolean raw;
  private final double variety;
  private final List<String> keep;
  private final int mbr;
  private final @Nullable Integer steps;
  private final @Nullable Spacing spacing;
  private final @Nullable Integer stopAt;
  private final boolean stopWhenStable;
  private final @Nullable Double rho;
  private final @Nullable NeighbourIndex analogy;
  private final @Nullable Boolean anchors;
  private final @Nullable Double temperature;

  private Options(Builder builder) {
    count = builder.count;
    seed = builder.seed;
    raw = builder.raw;
    variety = builder.variety;
    keep = List.copyOf(builder.keep);
    mbr = builder.mbr;
    steps = builder.steps;
    spacing = builder.spacing;
    stopAt = builder.stopAt;
    stopWhenStable = builder.stopWhenStable;
    rho = builder.rho;
    analogy = builder.analogy;
    anchors = builder.anchors;
    temperature = builder.temperature;
  }

  /** Starts from the defaults. */
  public static Builder builder() {
    return new Builder();
  }

  /** See {@link Builder#count}. */
  public int count() {
    return count;
  }

  /** See {@link Builder#seed}. */
  public long seed() {
    return seed;
  }

  /** See {@link Builder#raw}. */
  public boolean raw() {
    return raw;
  }

  /** See {@link Builder#variety}. */
  public double variety() {
    return variety;
  }

  /** See {@link Builder#keep}. */
  public List<String> keep() {
    return keep;
  }

  /** See {@link Builder#mbr}. */
  public int mbr() {
    return mbr;
  }

  /** See {@link Builder#steps}. */
  public OptionalInt steps() {
    return steps == null ? OptionalInt.empty() : OptionalInt.of(steps);
  }

  /** See {@link Builder#spacing}. */
  public Optional<Spacing> spacing() {
    return Optional.ofNullable(spacing);
  }

  /** See {@link Builder#stopAt}. */
  public OptionalInt stopAt() {
    return stopAt == null ? OptionalInt.empty() : OptionalInt.of(stopAt);
  }

  /** See {@link Builder#stopWhenStable}. */
  public boolean stopWhenStable() {
    return stopWhenStable;
  }

  /** See {@link Builder#rho}. */
  public OptionalDouble rho() {
    return rho == null ? OptionalDouble.empty() : OptionalDouble.of(rho);
  }

  /** See {@link Builder#temperature}. */
  public OptionalDouble temperature() {
    return temperature == null ? OptionalDouble.empty() : OptionalDouble.of(temperature);
  }

  /** See {@link Builder#analogy}. */
  public Optional<NeighbourIndex> analogy() {
    return Optional.ofNullable(analogy);
  }

  /** See {@link Builder#anchors}. */
  public Optional<Boolean> anchors() {
    return Optional.ofNullable(anchors);
  }

  /** Collects options. A value out of range throws {@link RewordException} at once. */
  public static final class Builder {
    private int count = 5;
    private long seed;
    private boolean raw;
    private double variety = 0.5;
    private final List<String> keep = new ArrayList<>();
    private int mbr = 1;
    private @Nullable Integer steps;
    private @Nullable Spacing spacing;
    private @Nullable Integer stopAt;
    private boolean stopWhenStable;
    private @Nullable Double rho;
    private @Nullable NeighbourIndex analogy;
    private @Nullable Boolean anchors;
    private @Nullable Double temperature;

    private Builder() {}

    /** Sets how many outputs each text gets at most. The default is 5. */
    public Builder count(int outputs) {
      count = within("the count", outputs, MAX_COUNT);
      return this;
    }

    /** Sets the seed. With the model, the options and a text, it decides that text's outputs. */
    public Builder seed(long value) {
      seed = value;
      return this;
    }

    /** Asks for the sampler's own samples, with no filter, ranking or de-duplication. */
    public Builder raw(boolean value) {
      raw = value;
      return this;
    }

    /** Trades faithfulness (0) for variety (1). The default is 0.5. */
    public Builder variety(double value) {
      if (!(value >= 0 && value <= 1)) {
        throw new RewordException("variety must be from 0 to 1, not " + value);
      }
      variety = value;
      return this;
    }

    /** Adds terms that stand unchanged in every output of a text that has them, in any case. */
    public Builder keep(String... terms) {
      for (String term : terms) {
        if (term.isBlank()) {
          throw new RewordException("a term to keep must not be blank");
        }
        keep.add(term.strip());
      }
      return this;
    }

    /** Makes each sample the one, of this many, that is most like the others. The default is 1. */
    public Builder mbr(int samples) {
      mbr = within("mbr", samples, MAX_MBR);
      return this;
    }

    /** Sets the number of denoising steps. The default is the model's own. */
    public Builder steps(int value) {
      steps = within("steps", value, Schedule.END);
      return this;
    }

    /** Sets where the steps fall. The default is the model's own. */
    public Builder spacing(Spacing value) {
      spacing = value;
      return this;
    }

    /** Leaves out the steps below a time. Time falls from 2000 as the noise is removed. */
    public Builder stopAt(int time) {
      stopAt = time;
      return this;
    }

    /** Stops each sample once a step leaves it unchanged. */
    public Builder stopWhenStable(boolean value) {
      stopWhenStable = value;
      return this;
    }

    /** For inversion, sets the cosine between a text's vector and the one that is inverted. */
    public Builder rho(double cosine) {
      if (!(cosine > 0 && cosine <= 1)) {
        throw new RewordException("rho must be above 0 and at most 1, not " + cosine);
      }
      rho = cosine;
      return this;
    }

    /** For an autoregressive baseline, sets what its logits are divided by. */
    public Builder temperature(double divisor) {
      if (!(divisor > 0 && Double.isFinite(divisor))) {
        throw new RewordException("temperature must be above 0, not " + divisor);
      }
      temperature = divisor;
      return this;
    }

    /** For inversion, moves each text's vector by an analogy. The caller closes the index. */
    public Builder analogy(NeighbourIndex index) {
      analogy = index;
      return this;
    }

    /** For inversion, sets whether the model is told a text's rarer words and length (it is). */
    public Builder anchors(boolean value) {
      anchors = value;
      return this;
    }

    /** Returns the options. */
    public Options build() {
      return new Options(this);
    }

    private static int within(String name, int value, int max) {
      if (value < 1 || value > max) {
        throw new RewordException("%s must be from 1 to %d, not %d".formatted(name, max, value));
      }
      return value;
    }
  }
}
