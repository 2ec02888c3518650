package dev.reword.trainer.nn;

import dev.reword.trainer.nn.Parameter.Start;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Collects a network's parameters as its layers declare them, under dotted names. */
public final class Parameters {
  private final String prefix;
  private final float pace;
  private final List<Parameter> declared;

  /** Starts an empty collection. */
  public Parameters() {
    this("", 1, new ArrayList<>());
  }

  private Parameters(String prefix, float pace, List<Parameter> declared) {
    this.pace = pace;
    this.prefix = prefix;
    this.declared = declared;
  }

  /** Returns a view that declares into this collection, under a longer name. */
  public Parameters in(String name) {
    return new Parameters(prefix + name + ".", pace, declared);
  }

  /** Returns a view that declares parameters which learn so many times as fast; 0 freezes them. */
  public Parameters paced(float factor) {
    return new Parameters(prefix, pace * factor, declared);
  }

  /** Declares a parameter. */
  public Parameter add(String name, float ownPace, Start start, long... shape) {
    var parameter =
        new Parameter(prefix + name, Arrays.stream(shape).boxed().toList(), pace * ownPace, start);
    declared.add(parameter);
    return parameter;
  }

  /** Returns every parameter, in the order of declaration. */
  public List<Parameter> all() {
    return List.copyOf(declared);
  }

  /** Returns zeros, by name, for weights that will all be replaced. */
  public Map<String, Tensor> zeros() {
    Map<String, Tensor> weights = new LinkedHashMap<>();
    declared.forEach(parameter -> weights.put(parameter.name(), parameter.zeros()));
    return weights;
  }

  /** Returns fresh starting values, by name. */
  public Map<String, Tensor> initial(RandomGenerator random) {
    Map<String, Tensor> weights = new LinkedHashMap<>();
    declared.forEach(parameter -> weights.put(parameter.name(), parameter.initial(random)));
    return weights;
  }
}
