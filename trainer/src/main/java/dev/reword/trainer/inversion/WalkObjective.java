package dev.reword.trainer.inversion;

import static dev.reword.trainer.torch.TorchValue.array;
import static dev.reword.trainer.torch.TorchValue.scale;

import ai.djl.ndarray.NDArray;
import dev.reword.bundle.Bundle;
import dev.reword.inversion.Inverter;
import dev.reword.inversion.Inverter.Job;
import dev.reword.inversion.Layers;
import dev.reword.text.WordTokenizer;
import dev.reword.trainer.Objective;
import dev.reword.trainer.data.Examples;
import dev.reword.trainer.data.Examples.Example;
import dev.reword.trainer.data.Placeholders;
import dev.reword.trainer.nn.Inputs;
import dev.reword.trainer.nn.Pass;
import dev.reword.trainer.nn.Pointer;
import dev.reword.trainer.nn.Value;
import dev.reword.trainer.torch.Losses;
import dev.reword.trainer.torch.Torch;
import dev.reword.trainer.torch.TorchNetwork;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.random.RandomGenerator;

/**
 * Lets the runtime's own inverter walk back through the layers, and scores every step's states and
 * words. A network that is only ever shown true states trusts its own, and each step then does
 * harm.
 */
record WalkObjective(
    InversionNetwork network,
    AnchoredBody body,
    WordTokenizer words,
    Examples examples,
    int batchTokens)
    implements Objective {
  /** The share of batches whose length may be off. More would blur where every word stands. */
  private static final double LOOSE_LENGTH = 0.25;

  /** The length of the noise on c, which keeps the guesser from learning its texts by heart. */
  private static final float GUESS_NOISE = 0.25f;

  @Override
  public Map<String, NDArray> losses(Torch torch, RandomGenerator random) {
    Layers layers = network.layers();
    List<Example> batch = Placeholders.shuffle(examples.draw(batchTokens, random), words, random);
    List<int[]> texts = batch.stream().map(Example::source).toList();
    int length = texts.get(0).length;
    if (random.nextDouble() < LOOSE_LENGTH) {
      length = Examples.lengthHint(length, layers.canvas().maxTokens(), random);
    }
    int positions = layers.canvas().positions(length);
    Encoded truth = Encoded.of(torch, network.encoder(), layers, words, texts, positions);
    Value blur = torch.gaussian(random, texts.size(), 1, layers.width());
    Value blurred =
        truth.vectors().plus(blur.times(GUESS_NOISE / (float) Math.sqrt(layers.width())));
    Guesser.Guess guess = body.guesser().guess(name -> blurred);
    Map<String, NDArray> losses = new TreeMap<>(guess.losses(torch, texts));

    List<int[]> guessed = guess.anchors();
    float[] vectors = array(truth.vectors()).toFloatArray();
    List<Job> jobs = new ArrayList<>();
    List<int[]> targets = new ArrayList<>();
    for (int i = 0; i < texts.size(); i++) {
      Clues clues = Clues.draw(texts.get(i), guessed.get(i), words, random);
      float[] c = Arrays.copyOfRange(vectors, i * layers.width(), (i + 1) * layers.width());
      jobs.add(clues.job(c, length, words, random));
      targets.add(words.padded(clues.reachable(texts.get(i), words), positions));
    }
    var passes = scored(new ArrayDeque<>(truth.states()), torch.integers(targets), losses);
    new Inverter(TorchNetwork.inCallersScope(passes, torch), layers, words, false).walk(jobs);
    return losses;
  }

  /** Returns the two passes of a step, which also add their share to the losses. */
  private Map<String, Pass> scored(
      Deque<Value> states, Value targets, Map<String, NDArray> losses) {
    float share = 1f / states.size();
    Pass step =
        in -> {
          Map<String, Value> outputs = network.step(in);
          NDArray predicted = array(Inputs.of(outputs).get("states"));
          NDArray error = Losses.meanSquaredError(array(states.removeLast()), predicted);
          losses.merge("mse", scale(error, share), NDArray::add);
          return outputs;
        };
    Pass head =
        in -> {
          Pointer.Slots slots = body.slots(in);
          Losses.words(slots, targets)
              .forEach((name, loss) -> losses.merge(name, scale(loss, share), NDArray::add));
          return slots.lattice();
        };
    return Map.of(Bundle.STEP, step, Bundle.HEAD, head);
  }
}
