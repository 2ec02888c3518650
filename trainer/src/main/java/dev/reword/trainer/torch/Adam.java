package dev.reword.trainer.torch;

import static java.util.Objects.requireNonNull;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.nn.Tensor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** AdamW with a clipped global norm. Unlike DJL's own, it hands its moments to a checkpoint. */
public final class Adam {
  private static final float BETA_1 = 0.9f;
  private static final float BETA_2 = 0.98f;
  private static final float EPSILON = 1e-8f;
  private static final float WEIGHT_DECAY = 0.01f;
  private static final double MAX_NORM = 1;

  private final Torch torch;
  private final List<Parameter> trained;
  private final Map<String, NDArray> moments = new LinkedHashMap<>();

  /** Starts from the moments of a {@link #snapshot()}, or from zero where the map is empty. */
  public Adam(Torch torch, Map<String, Tensor> saved) {
    this.torch = torch;
    trained = torch.parameters().stream().filter(parameter -> parameter.pace() > 0).toList();
    for (Parameter parameter : trained) {
      for (String name : momentNames(parameter)) {
        moments.put(
            name,
            saved.isEmpty()
                ? torch.manager().zeros(torch.weight(parameter).getShape())
                : torch.upload(requireNonNull(saved.get(name), name)));
      }
    }
  }

  private static List<String> momentNames(Parameter parameter) {
    return List.of(parameter.name() + ".mean", parameter.name() + ".variance");
  }

  /**
   * Applies the gradients and clears them.
   *
   * @param step the number of this update, from 1
   * @throws ArithmeticException before any weight changes, if a gradient is not finite
   */
  public void update(long step, double rate) {
    List<NDArray> gradients = trained.stream().map(p -> torch.weight(p).getGradient()).toList();
    // The sum is read once, since on a GPU every reading waits for all the work before it.
    double squares =
        gradients.stream()
            .map(gradient -> gradient.reshape(-1))
            .map(flat -> flat.dot(flat))
            .reduce(NDArray::add)
            .orElseThrow()
            .getFloat();
    if (!Double.isFinite(squares)) {
      throw new ArithmeticException("training diverged at step " + step + ": lower the rate");
    }
    float rescale = (float) Math.min(1, MAX_NORM / Math.sqrt(squares));
    double correction =
        Math.sqrt(1 - Math.pow(BETA_2, (double) step)) / (1 - Math.pow(BETA_1, (double) step));
    for (int i = 0; i < trained.size(); i++) {
      Parameter parameter = trained.get(i);
      NDArray weight = torch.weight(parameter);
      NDList state = new NDList(weight, gradients.get(i));
      momentNames(parameter).forEach(name -> state.add(moments.get(name)));
      float own = (float) rate * parameter.pace();
      float decay = parameter.shape().size() > 1 ? WEIGHT_DECAY / parameter.pace() : 0;
      weight
          .getNDArrayInternal()
          .adamUpdate(
              state,
              new NDList(weight),
              own,
              (float) (own * correction),
              decay,
              rescale,
              /* clipGrad= */ -1,
              BETA_1,
              BETA_2,
              EPSILON,
              /* lazyUpdate= */ false,
              /* adamw= */ true);
    }
  }

  /** Copies the moments to the heap. */
  public Map<String, Tensor> snapshot() {
    return Torch.download(moments);
  }
}
