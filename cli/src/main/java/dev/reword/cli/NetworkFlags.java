package dev.reword.cli;

import static java.util.Objects.requireNonNullElse;

import dev.reword.Reword;
import dev.reword.RewordException;
import dev.reword.bundle.Bundle;
import dev.reword.diffusion.Canvas;
import dev.reword.edits.EditTokenizer;
import dev.reword.exporter.ModelExporter;
import dev.reword.trainer.Design;
import dev.reword.trainer.Model;
import dev.reword.trainer.NewModel;
import dev.reword.trainer.data.Pair;
import dev.reword.trainer.diffusion.Architecture;
import dev.reword.trainer.edits.EditDesign;
import dev.reword.trainer.edits.LoosePairs;
import dev.reword.trainer.edits.Rehearsal;
import dev.reword.trainer.inversion.InversionDesign;
import dev.reword.trainer.nn.Stack;
import dev.reword.trainer.pretrained.Pretrained;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say what network a training run starts from. */
final class NetworkFlags {
  private enum Preset {
    COMPACT,
    EDITS,
    PAPER
  }

  /** The two generators, and the papers' baselines. */
  enum Kind {
    DIFFUSION,
    INVERSION,
    AUTOREGRESSIVE,
    AUTOREGRESSIVE_INVERSION,
    DIFFUSION_INVERSION,
    DIRECT;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  @Option(
      names = "--kind",
      paramLabel = "KIND",
      description =
          "One of ${COMPLETION-CANDIDATES}. The first is the default, and the last four are baselines.")
  private @Nullable Kind kind;

  @Option(
      names = "--max-tokens",
      paramLabel = "N",
      description = "The longest source (default: 64).")
  private @Nullable Integer maxTokens;

  @Option(names = "--from", paramLabel = "NAME|DIR", description = "Go on training this bundle.")
  private @Nullable String from;

  @Option(names = "--preset", paramLabel = "compact|edits|paper", description = "Default: compact.")
  private @Nullable Preset preset;

  @Option(
      names = "--pretrained",
      paramLabel = "DIR|HF-NAME",
      description = "The BERT to start from; for paper diffusion, the tokenizer to use.")
  private @Nullable String pretrained;

  @Option(
      names = "--width",
      paramLabel = "N",
      description = "Hidden width (default: the preset's).")
  private @Nullable Integer width;

  @Option(names = "--heads", paramLabel = "N", description = "Attention heads.")
  private @Nullable Integer heads;

  @Option(names = "--layers", paramLabel = "N", description = "Layers of encoder, and of decoder.")
  private @Nullable Integer layers;

  @Option(
      names = "--encoder-layers",
      paramLabel = "N",
      description = "Layers of the encoder alone.")
  private @Nullable Integer encoderLayers;

  @Option(names = "--hidden", paramLabel = "N", description = "Feed-forward width.")
  private @Nullable Integer hidden;

  @Option(names = "--simplify", description = "Edits: let the model leave details out.")
  private boolean simplify;

  /** Returns the network's settings, without reading any weights. */
  Design design() {
    Design named = named();
    if (simplify && !(named instanceof EditDesign)) {
      throw new RewordException("--simplify is for a model of the edits preset");
    }
    return simplify ? ((EditDesign) named).simplifying() : named;
  }

  private Design named() {
    if (from != null) {
      if (Stream.of(
              kind, preset, pretrained, width, heads, layers, encoderLayers, hidden, maxTokens)
          .anyMatch(Objects::nonNull)) {
        throw new RewordException("--from takes the bundle's network: name no other, and no sizes");
      }
      return ModelExporter.design(Bundle.find(from));
    }
    if (preset == Preset.EDITS) {
      if ((kind != null && kind != Kind.DIFFUSION) || maxTokens != null) {
        throw new RewordException("the edits preset is for diffusion, and has no --max-tokens");
      }
      EditDesign base = EditDesign.USUAL;
      return sized(base::resized, base.width(), base.heads(), base.encoder(), base.decoder());
    }
    if (kind == Kind.INVERSION || kind == Kind.DIRECT) {
      var base = preset == Preset.PAPER ? InversionDesign.PAPER : InversionDesign.COMPACT;
      var shaped = base.with(kind == Kind.DIRECT, canvas(base));
      return sized(shaped::resized, base.width(), base.heads(), base.encoder(), base.inverter());
    }
    Architecture base = preset == Preset.PAPER ? Architecture.PAPER : Architecture.COMPACT;
    boolean inverts = kind == Kind.AUTOREGRESSIVE_INVERSION || kind == Kind.DIFFUSION_INVERSION;
    boolean writes = kind == Kind.AUTOREGRESSIVE_INVERSION || kind == Kind.AUTOREGRESSIVE;
    var shaped = base.with(writes, inverts, canvas(base));
    // A baseline of inversion has the inverter's sizes, and so the whole of its encoder.
    Stack encoder = inverts ? InversionDesign.PAPER.encoder() : base.encoder();
    Stack decoder = inverts ? InversionDesign.PAPER.inverter() : base.decoder();
    return sized(shaped::resized, base.width(), base.heads(), encoder, decoder);
  }

  private interface Resizing {
    Design to(int width, int heads, Stack encoder, Stack decoder);
  }

  private Design sized(
      Resizing resizing, int usualWidth, int usualHeads, Stack encoder, Stack decoder) {
    return resizing.to(
        requireNonNullElse(width, usualWidth),
        requireNonNullElse(heads, usualHeads),
        resized(encoder, encoderLayers),
        resized(decoder, null));
  }

  private Canvas canvas(Design base) {
    int most = base.canvas().maxTokens();
    if (maxTokens != null && (maxTokens < 1 || maxTokens > most)) {
      throw new RewordException("--max-tokens must be from 1 to " + most);
    }
    return new Canvas(requireNonNullElse(maxTokens, most), base.canvas().slack());
  }

  private Stack resized(Stack stack, @Nullable Integer ownLayers) {
    return new Stack(
        requireNonNullElse(ownLayers, requireNonNullElse(layers, stack.layers())),
        requireNonNullElse(hidden, stack.hidden()));
  }

  /** Names what the weights start from. */
  String origin() {
    if (from != null) {
      return "bundle " + Path.of(from).toAbsolutePath().normalize().getFileName();
    }
    return pretrained == null ? "random weights" : new Pretrained(pretrained).label();
  }

  boolean isFineTuning() {
    return from != null;
  }

  /** Returns the pairs, with rehearsals if an edit model goes on at the job that it has. */
  List<Pair> rehearsed(List<Pair> pairs, int threads, Consumer<String> log) {
    if (from == null
        || !(design() instanceof EditDesign edits)
        || !edits.equals(ModelExporter.design(Bundle.find(from)))) {
      return pairs;
    }
    var tokenizer = new EditTokenizer(Bundle.find(from).read(EditTokenizer.FILE));
    try (Reword model = Reword.load(from, threads)) {
      return Rehearsal.added(LoosePairs.tightened(pairs, tokenizer, edits, log), model::generate);
    }
  }

  Model model(List<Pair> pairs, long seed) throws IOException {
    return from != null
        ? design().prepared(ModelExporter.readToTrain(Bundle.find(from), seed), pairs)
        : NewModel.of(
            design(), pairs, pretrained == null ? null : new Pretrained(pretrained), seed);
  }
}
