package dev.reword.trainer.diffusion;

import dev.reword.diffusion.Schedule;
import dev.reword.trainer.nn.Inputs;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.nn.Parameter.Start;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.nn.Value;

/** The noise schedule and the time embeddings, as tables that a graph can look times up in. */
public final class Noising {
  private final Parameter times;
  private final Parameter signal;
  private final Parameter noise;

  /** Declares the tables, for vectors of a width. */
  public Noising(Parameters parameters, int width) {
    int levels = Schedule.END + 1;
    times = parameters.add("times", 1, waves(width), levels, width);
    signal = parameters.add("signal", 0, (t, random) -> Schedule.signal(t), levels, 1);
    noise = parameters.add("noise", 0, (t, random) -> Schedule.noise(t), levels, 1);
  }

  /** Starts u_t as a smooth function of the signal, so that rarely drawn times start sensibly. */
  private static Start waves(int width) {
    return (index, random) ->
        0.3 * Math.sin((Schedule.signal(index / width) - 1) * (1 + index % width / 8.0));
  }

  /** Noises clean vectors [N, L, E] by equation 1, with {@code epsilon}, to {@code time} [N, 1]. */
  public Value apply(Value clean, Inputs in) {
    Value time = in.get("time");
    return clean.times(signal(time)).plus(in.get("epsilon").times(time.lookup(noise)));
  }

  /** Returns u_t, as [N, 1, E]. */
  public Value timeVectors(Value time) {
    return time.lookup(times);
  }

  /** Returns √ᾱ_t, as [N, 1, 1]. */
  Value signal(Value time) {
    return time.lookup(signal);
  }
}
