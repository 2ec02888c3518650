package dev.reword.trainer.nn;

/** Multi-head attention with its residual connection. Batches hold no padding. */
public final class Attention {
  private final Linear query;
  private final Linear key;
  private final Linear value;
  private final Linear output;
  private final Norm norm;
  private final int heads;

  /** The keys and values of the positions so far, each [batch, length, width]. */
  public record Cache(Value keys, Value values) {}

  /** Declares the four projections and the normalisation. */
  public Attention(Parameters parameters, int width, int heads) {
    query = new Linear(parameters.in("query"), width, width);
    key = new Linear(parameters.in("key"), width, width);
    value = new Linear(parameters.in("value"), width, width);
    output = new Linear(parameters.in("output"), width, width);
    norm = new Norm(parameters.in("norm"), width);
    this.heads = heads;
  }

  /** Projects what is attended to into keys. */
  public Value keys(Value memory) {
    return key.apply(memory);
  }

  /** Projects what is attended to into values. */
  public Value values(Value memory) {
    return value.apply(memory);
  }

  /** Returns a cache with further positions at its end. */
  public Cache extend(Cache cache, Value x) {
    return new Cache(cache.keys.append(keys(x)), cache.values.append(values(x)));
  }

  /** Lets each position of [batch, length, width] attend to its own text, or the part so far. */
  public Value apply(Value x, boolean causal) {
    return norm.apply(x, output.apply(query.apply(x).attend(keys(x), values(x), heads, causal)));
  }

  /** Lets [batch × samples, length, width] attend to one [batch, source, width] per text. */
  public Value apply(Value x, Value keys, Value values) {
    Value queries = query.apply(x).regroup(keys); // [batch, samples × length, width]
    return norm.apply(x, output.apply(queries.attend(keys, values, heads, false).regroup(x)));
  }
}
