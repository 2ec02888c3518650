package dev.reword.benchmarks;

import dev.reword.Options;
import dev.reword.Result;
import dev.reword.trainer.data.Pair;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One timed job.
 *
 * @param name what it is
 * @param calls the texts of each call, made one after another
 * @param options what each call asks for
 */
public record Benchmark(String name, List<List<String>> calls, Options options) {
  private static final String COLUMNS = "%-24s %7s %8s %8s %10s %10s %10s";

  /** The line above the rows. The last two columns are of the time that a call takes. */
  public static final String HEADING =
      COLUMNS.formatted("job", "inputs", "outputs", "seconds", "outputs/s", "median ms", "99% ms");

  private static final int WARM_UP_TEXTS = 100;
  private static final int SINGLE_CALLS = 200;
  private static final int FEW = 100;
  private static final int SENTENCES_OF_A_LONG_TEXT = 10;

  /**
   * Returns the jobs, each raw and as by default. "Both sides" is the paper's: five samples of each
   * side of each pair.
   */
  public static List<Benchmark> suite(List<Pair> pairs) {
    List<String> sources = pairs.stream().map(Pair::source).toList();
    List<String> both = pairs.stream().flatMap(p -> Stream.of(p.source(), p.target())).toList();
    List<List<String>> singles = sources.stream().limit(SINGLE_CALLS).map(List::of).toList();
    List<String> few = sources.stream().limit(FEW).toList();
    List<String> paragraphs =
        IntStream.range(0, Math.min(FEW, sources.size() / SENTENCES_OF_A_LONG_TEXT))
            .map(text -> text * SENTENCES_OF_A_LONG_TEXT)
            .mapToObj(at -> String.join(" ", sources.subList(at, at + SENTENCES_OF_A_LONG_TEXT)))
            .toList();
    List<Benchmark> jobs = new ArrayList<>();
    for (boolean raw : new boolean[] {true, false}) {
      Options options = Options.builder().raw(raw).build();
      String mode = raw ? ", raw" : ", default";
      jobs.add(new Benchmark("one a call" + mode, singles, options));
      jobs.add(new Benchmark("a few" + mode, List.of(few), options));
      jobs.add(new Benchmark("long texts" + mode, List.of(paragraphs), options));
      jobs.add(
          new Benchmark(
              (raw ? "both sides" : "sources") + mode, List.of(raw ? both : sources), options));
    }
    return jobs;
  }

  /** Warms up, times the job from text to text, and returns a line under the {@link #HEADING}. */
  public String run(BiFunction<List<String>, Options, List<Result>> model) {
    for (List<String> texts : calls.subList(0, Math.min(calls.size(), WARM_UP_TEXTS))) {
      outputs(model, texts.stream().limit(WARM_UP_TEXTS).toList());
    }
    long outputs = 0;
    double[] millis = new double[calls.size()];
    for (int i = 0; i < millis.length; i++) {
      long start = System.nanoTime();
      outputs += outputs(model, calls.get(i));
      millis[i] = (System.nanoTime() - start) / 1e6;
    }
    Arrays.sort(millis);
    double seconds = Arrays.stream(millis).sum() / 1000;
    return COLUMNS.formatted(
        name,
        calls.stream().mapToInt(List::size).sum(),
        outputs,
        decimal(seconds),
        decimal(outputs / seconds),
        decimal(millis[millis.length / 2]),
        decimal(millis[(millis.length - 1) * 99 / 100]));
  }

  private int outputs(BiFunction<List<String>, Options, List<Result>> model, List<String> texts) {
    return model.apply(texts, options).stream().mapToInt(result -> result.outputs().size()).sum();
  }

  private static String decimal(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }

  /** Names the CPU and, where Linux tells, whether it has VNNI, on which int8's speed depends. */
  public static String processor() throws IOException {
    Path info = Path.of("/proc/cpuinfo");
    if (!Files.isReadable(info)) {
      return System.getProperty("os.arch");
    }
    String text = Files.readString(info);
    String name =
        text.lines()
            .filter(line -> line.startsWith("model name"))
            .map(line -> line.substring(line.indexOf(':') + 1).strip())
            .findFirst()
            .orElse(System.getProperty("os.arch"));
    return name + (text.contains("vnni") ? " with VNNI" : " without VNNI");
  }
}
