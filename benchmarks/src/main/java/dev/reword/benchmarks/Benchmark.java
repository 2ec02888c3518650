package dev.reword.benchmarks;

import dev.reword.Options;
import dev.reword.Reword;
import dev.reword.trainer.data.Pair;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * One timed job.
 *
 * @param name what it is
 * @param calls the texts of each call, made one after another
 * @param options what each call asks for
 */
public record Benchmark(String name, List<List<String>> calls, Options options) {
  private static final String COLUMNS = "%-32s %7s %8s %8s %10s";

  /** The line above the rows. */
  public static final String HEADING =
      COLUMNS.formatted("job", "inputs", "outputs", "seconds", "outputs/s");

  private static final int WARM_UP_TEXTS = 100;
  private static final int SINGLE_CALLS = 200;

  /** The outcome of a job. */
  public record Timing(String name, long inputs, long outputs, double seconds) {
    /** Returns the outcome as a line under the {@link #HEADING}. */
    public String row() {
      String time = String.format(Locale.ROOT, "%.2f", seconds);
      return COLUMNS.formatted(name, inputs, outputs, time, Math.round(outputs / seconds));
    }
  }

  /** Returns the jobs. The second is the paper's: both sides of each pair, five samples of each. */
  public static List<Benchmark> suite(List<Pair> pairs) {
    List<String> sources = pairs.stream().map(Pair::source).toList();
    List<String> both = pairs.stream().flatMap(p -> Stream.of(p.source(), p.target())).toList();
    List<List<String>> singles = sources.stream().limit(SINGLE_CALLS).map(List::of).toList();
    Options rawFive = Options.builder().raw(true).count(5).build();
    return List.of(
        new Benchmark(
            "sources, 1 raw sample",
            List.of(sources),
            Options.builder().raw(true).count(1).build()),
        new Benchmark("both sides, 5 raw samples", List.of(both), rawFive),
        new Benchmark("a call per source, 5 raw samples", singles, rawFive),
        new Benchmark("sources, best 5 (default)", List.of(sources), Options.builder().build()));
  }

  /** Warms up, then times the job from text to text. */
  public Timing run(Reword reword) {
    reword.generate(calls.stream().flatMap(List::stream).limit(WARM_UP_TEXTS).toList(), options);
    long outputs = 0;
    long start = System.nanoTime();
    for (List<String> texts : calls) {
      outputs += reword.generate(texts, options).stream().mapToInt(r -> r.outputs().size()).sum();
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    return new Timing(name, calls.stream().mapToInt(List::size).sum(), outputs, seconds);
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
