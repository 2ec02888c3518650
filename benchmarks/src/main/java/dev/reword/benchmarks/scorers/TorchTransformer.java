package dev.reword.benchmarks.scorers;

import dev.reword.onnx.Feed;
import dev.reword.onnx.Outputs;
import dev.reword.trainer.nn.Parameters;
import dev.reword.trainer.nn.Pass;
import dev.reword.trainer.nn.Tensor;
import dev.reword.trainer.nn.Value;
import dev.reword.trainer.pretrained.Pretrained;
import dev.reword.trainer.pretrained.TextEncoder;
import dev.reword.trainer.pretrained.WarmStart;
import dev.reword.trainer.torch.Torch;
import dev.reword.trainer.torch.TorchNetwork;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A BERT, RoBERTa or GPT-2, read from safetensors into our own layers. */
final class TorchTransformer implements Transformer {
  private final Torch torch;
  private final TorchNetwork network;

  /** Reads the first layers of an encoder. */
  static Transformer encoder(Pretrained model, TextEncoder.Config sizes, int firstPosition) {
    Parameters parameters = new Parameters().paced(0);
    TextEncoder encoder = new TextEncoder(parameters, sizes, 0);
    return new TorchTransformer(
        model, parameters, start -> encoder.copy(start, firstPosition), encoder::output);
  }

  static Transformer gpt2(Pretrained model) throws IOException {
    Parameters parameters = new Parameters().paced(0);
    Gpt2 gpt2 = new Gpt2(parameters, model.config(Gpt2.Config.class));
    return new TorchTransformer(model, parameters, gpt2::copy, gpt2::logits);
  }

  private TorchTransformer(
      Pretrained model, Parameters parameters, Consumer<WarmStart> copy, UnaryOperator<Value> run) {
    Map<String, Tensor> weights = parameters.zeros();
    copy.accept(new WarmStart(weights, model, new SplittableRandom(0)));
    torch = new Torch(parameters.all(), weights, false);
    Pass pass = in -> Map.of("out", run.apply(in.get("source")));
    network = new TorchNetwork(Map.of("", pass), torch);
  }

  @Override
  public float[] run(List<int[]> texts) {
    try (Outputs outputs = network.run("", new Feed().with("source", texts), null)) {
      return outputs.floats("out");
    }
  }

  @Override
  public void close() {
    torch.close();
  }
}
