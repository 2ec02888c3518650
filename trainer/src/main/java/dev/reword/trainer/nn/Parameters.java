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
  private final boolean frozen;
  private final List<Parameter> declared;

  /** Starts an empty collection. */
  public Parameters() {
    this("", false, new ArrayList<>());
  }

  private Parameters(String prefix, boolean frozen, List<Parameter> declared) {
    this.frozen = frozen;
    this.prefix = prefix;
    this.declared = declared;
  }

  /** Returns a view that declares into this collection, under a longer name. */
  public Parameters in(String name) {
    return new Parameters(prefix + name + ".", frozen, declared);
  }

  /** Returns a view that declares parameters which are not trained. */
  public Parameters frozen() {
    return new Parameters(prefix, true, declared);
  }

  /** Declares a parameter. */
  public Parameter add(String name, float pace, Start start, long... shape) {
    var parameter =
        new Parameter(
            prefix + name, Arrays.stream(shape).boxed().toList(), frozen ? 0 : pace, start);
    declared.add(parameter);
    return parameter;
  }

  /** Returns every parameter, in the order of declaration. */
  public List<Parameter> all() {
    return List.copyOf(declared);
  }

  /** Returns fresh starting values, by name. */
  public Map<String, Tensor> initial(RandomGenerator random) {
    Map<String, Tensor> weights = new LinkedHashMap<>();
    declared.forEach(parameter -> weights.put(parameter.name(), parameter.initial(random)));
    return weights;
  }
}
