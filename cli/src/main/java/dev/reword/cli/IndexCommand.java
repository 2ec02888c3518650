package dev.reword.cli;

import dev.reword.NeighbourIndex;
import dev.reword.Reword;
import dev.reword.cli.files.SentenceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "index",
    description =
        "Indexes sentences for an inversion model's --analogy, by default "
            + ModelFlags.INVERTER
            + "'s.",
    footer = "%nExample:%n  reword index sentences.txt -o my-index")
final class IndexCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "FILE", description = "One sentence a line, or CSV, TSV or JSONL.")
  private Path input = Path.of("");

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "INDEX",
      description = "The index's folder.")
  private Path folder = Path.of("");

  @Option(names = "--column", description = "A table's column (default: ${DEFAULT-VALUE}).")
  private String column = "text";

  @Mixin private ModelFlags model = new ModelFlags(ModelFlags.INVERTER);
  @Mixin private EncodingFlag encoding = new EncodingFlag();

  IndexCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    List<String> sentences =
        SentenceFile.isPlain(input)
            ? SentenceFile.read(input, encoding.charset())
            : SentenceFile.read(input, encoding.charset(), column);
    try (Reword reword = model.load()) {
      int indexed = NeighbourIndex.build(reword, sentences, folder);
      console
          .log()
          .printf(
              "indexed %d sentences, and left out %d duplicate or overlong ones%n",
              indexed, sentences.size() - indexed);
    }
    return ExitCode.OK;
  }
}
