package dev.reword.trainer.edits;

import dev.reword.diffusion.Canvas;
import dev.reword.edits.Edit;
import dev.reword.edits.EditSource;
import dev.reword.edits.EditTable;
import dev.reword.edits.EditTokenizer;
import dev.reword.text.Source;
import dev.reword.trainer.data.Examples;
import dev.reword.trainer.data.Pair;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Keeps loose pairs from spoiling a trained model. Their scripts are full of edits, such as "is" to
 * "the", that fit only beside changes which no table has. So their targets are written afresh, as
 * the source with just the edits that can stand alone.
 */
public final class LoosePairs {
  /** Pairs are loose if a table learned from them gives less than this share of them exactly. */
  private static final double LEAST_WHOLE = 0.5;

  /** An edit with these log odds stands alone where the words on both sides are unchanged. */
  private static final double USUAL = -1.6;

  /** An edit with these log odds stands alone anywhere. */
  private static final double SURE = 1;

  private final EditTokenizer tokenizer;

  private LoosePairs(EditTokenizer tokenizer) {
    this.tokenizer = tokenizer;
  }

  /** Returns close pairs as they are, and loose ones rewritten, for a model with this tokenizer. */
  public static List<Pair> tightened(
      List<Pair> pairs, EditTokenizer model, EditDesign design, Consumer<String> log) {
    var grown = new EditTokenizer(Growth.file(model, pairs, design));
    var loose = new LoosePairs(grown);
    List<Pair> fitting =
        pairs.parallelStream().filter(pair -> loose.fits(pair, design.canvas())).toList();
    long whole =
        fitting.parallelStream().filter(pair -> loose.aligned(pair).script.isWhole()).count();
    if (whole >= LEAST_WHOLE * fitting.size()) {
      return pairs;
    }
    log.accept(
        "edits can tell only %d of %d pairs, so just the wordings that recur in them are learned"
            .formatted(whole, fitting.size()));
    return fitting.parallelStream().map(loose::rewritten).toList();
  }

  private boolean fits(Pair pair, Canvas canvas) {
    Source source = tokenizer.encode(pair.source());
    return Examples.fits(source.ids(), source.encode(pair.target()), canvas);
  }

  /** A pair, with each place's candidates and its likeliest script among them. */
  private record Aligned(EditSource source, List<int[]> candidates, Alignment script) {}

  private Aligned aligned(Pair pair) {
    var source = (EditSource) tokenizer.encode(pair.source());
    List<Integer> places = tokenizer.places(source.ids());
    int[][] candidates = tokenizer.table().candidates(places);
    List<Integer> target = tokenizer.plain(source.encode(pair.target()));
    return new Aligned(
        source, List.of(candidates), Alignment.of(tokenizer, places, candidates, target));
  }

  private Pair rewritten(Pair pair) {
    Aligned aligned = aligned(pair);
    int[] choices = aligned.script.choices();
    List<Edit> edits =
        IntStream.range(0, choices.length)
            .mapToObj(
                at -> standing(aligned.candidates.get(at)[Math.max(0, choices[at])], choices, at))
            .toList();
    return new Pair(pair.source(), aligned.source.edited(edits));
  }

  private Edit standing(int id, int[] choices, int place) {
    EditTable table = tokenizer.table();
    Edit edit = table.edit(id);
    boolean apart = isKept(choices, place - 1) && isKept(choices, place + edit.advance());
    return table.logOdds(id) >= (apart ? USUAL : SURE) ? edit : Edit.KEEP;
  }

  private static boolean isKept(int[] choices, int place) {
    return place < 0 || place >= choices.length || choices[place] == 0;
  }
}
