package dev.reword.benchmarks.scorers;

import static dev.reword.trainer.torch.TorchValue.array;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.norm.LayerNorm;
import dev.reword.trainer.nn.Linear;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.nn.Parameter.Start;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.nn.Tensor;
import dev.reword.trainer.nn.Value;
import dev.reword.trainer.pretrained.WarmStart;
import dev.reword.trainer.torch.Torch;
import dev.reword.trainer.torch.TorchValue;
import java.util.List;
import java.util.stream.IntStream;

/** GPT-2 (Radford et al., 2019). Its parameters have the names that its files give them. */
final class Gpt2 {
  private final Parameters parameters;
  private final Config config;
  private final Parameter words;
  private final Parameter positions;
  private final List<Block> blocks;
  private final PreNorm last;

  /** The sizes, named as in {@code config.json}. */
  record Config(
      int vocabSize, int nPositions, int nEmbd, int nHead, int nLayer, float layerNormEpsilon) {}

  Gpt2(Parameters parameters, Config config) {
    this.parameters = parameters;
    this.config = config;
    words = parameters.add("wte.weight", 0, Start.constant(0), config.vocabSize, config.nEmbd);
    positions = parameters.add("wpe.weight", 0, Start.constant(0), config.nPositions, config.nEmbd);
    blocks =
        IntStream.range(0, config.nLayer)
            .mapToObj(i -> new Block(parameters.in("h." + i)))
            .toList();
    last = new PreNorm(parameters.in("ln_f"));
  }

  /** A block's matrices are stored with their inputs first. */
  void copy(WarmStart start) {
    for (Parameter parameter : parameters.all()) {
      Tensor stored = start.bert().get(parameter.name());
      boolean turned = parameter.name().startsWith("h.") && parameter.shape().size() == 2;
      start.put(parameter.name(), turned ? stored.transposed() : stored);
    }
  }

  Value logits(Value ids) {
    Value x = ids.lookup(words).plus(ids.positions(1).expand(0).lookup(positions));
    for (Block block : blocks) {
      x = block.apply(x);
    }
    return last.apply(x).linear(words, null);
  }

  private final class PreNorm {
    private final Parameter gain;
    private final Parameter bias;

    PreNorm(Parameters own) {
      gain = own.add("weight", 0, Start.constant(1), config.nEmbd);
      bias = own.add("bias", 0, Start.constant(0), config.nEmbd);
    }

    Value apply(Value x) {
      Torch torch = ((TorchValue) x).torch();
      Shape layer = new Shape(config.nEmbd);
      return torch.of(
          LayerNorm.layerNorm(
                  array(x), layer, torch.weight(gain), torch.weight(bias), config.layerNormEpsilon)
              .head());
    }
  }

  private final class Block {
    private final PreNorm first;
    private final PreNorm second;
    private final Linear attention;
    private final Linear attended;
    private final Linear up;
    private final Linear down;

    Block(Parameters own) {
      int width = config.nEmbd;
      first = new PreNorm(own.in("ln_1"));
      second = new PreNorm(own.in("ln_2"));
      attention = new Linear(own.in("attn.c_attn"), width, 3 * width);
      attended = new Linear(own.in("attn.c_proj"), width, width);
      up = new Linear(own.in("mlp.c_fc"), width, 4 * width);
      down = new Linear(own.in("mlp.c_proj"), 4 * width, width);
    }

    Value apply(Value input) {
      int width = config.nEmbd;
      Value all = attention.apply(first.apply(input));
      Value mixed =
          all.slice(0, width)
              .attend(
                  all.slice(width, 2 * width), all.slice(2 * width, 3 * width), config.nHead, true);
      Value x = input.plus(attended.apply(mixed));
      return x.plus(down.apply(tanhGelu(up.apply(second.apply(x)))));
    }

    private Value tanhGelu(Value value) {
      NDArray x = array(value);
      NDArray inner = x.square().mul(0.044715f).add(1f).mul(x).mul((float) Math.sqrt(2 / Math.PI));
      return ((TorchValue) value).torch().of(inner.tanh().add(1f).mul(x).mul(0.5f));
    }
  }
}
