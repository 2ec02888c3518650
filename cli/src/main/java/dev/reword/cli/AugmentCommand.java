package dev.reword.cli;

import dev.reword.Options;
import dev.reword.Result;
import dev.reword.Reword;
import dev.reword.cli.files.Destination;
import dev.reword.cli.files.Formulas;
import dev.reword.cli.files.Lines;
import dev.reword.cli.files.Table;
import dev.reword.cli.files.Table.Row;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "augment",
    description = "Copies a CSV, TSV or JSONL file, with each row followed by its rewordings.",
    footer = "%nExample:%n  reword augment intents.csv -o more.csv --column text -n 3")
final class AugmentCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "FILE", description = "The file to read.")
  private Path input = Path.of("");

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE|-",
      description = "The file to write, in the input's format and encoding.")
  private Path output = Path.of("");

  @Option(names = "--column", description = "The column to reword (default: ${DEFAULT-VALUE}).")
  private String column = "text";

  @Mixin private SamplingFlags sampling = new SamplingFlags();
  @Mixin private ModelFlags model = new ModelFlags(ModelFlags.PARAPHRASER);
  @Mixin private EncodingFlag encoding = new EncodingFlag();

  private String lineEnding = "\n";
  private long rows;
  private long variants;
  private long shortRows;

  AugmentCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    try (SamplingFlags flags = sampling;
        Lines lines = Lines.open(input, encoding.charset());
        var destination = new Destination(output, input, console.out(), encoding.charset())) {
      Options options = flags.options();
      Table table = Table.of(lines, List.of(column));
      try (Reword reword = model.load()) {
        destination.writer().write(table.preamble());
        lineEnding = table.preamble().endsWith("\r\n") ? "\r\n" : "\n";
        Chunk chunk = new Chunk();
        for (List<Row> read = fill(chunk, table, lines);
            !read.isEmpty();
            read = fill(chunk, table, lines)) {
          List<Result> results = reword.generate(chunk.take(), options);
          for (int i = 0; i < read.size(); i++) {
            write(read.get(i), results.get(i), options.count(), destination.writer());
          }
          console
              .log()
              .printf(
                  "%d rows, %d variants; %d rows got fewer than %d%n",
                  rows, variants, shortRows, options.count());
        }
      }
      destination.commit();
    }
    return ExitCode.OK;
  }

  private static List<Row> fill(Chunk chunk, Table table, Lines lines) throws IOException {
    List<Row> read = new ArrayList<>();
    for (Row row = table.next(); row != null; row = chunk.isFull() ? null : table.next()) {
      String text = row.text(0);
      chunk.add(text == null || Formulas.isFormula(text) ? "" : text, row.line(), lines);
      read.add(row);
    }
    return read;
  }

  private void write(Row row, Result result, int count, Writer out) throws IOException {
    lineEnding = row.line().ending().isEmpty() ? lineEnding : row.line().ending();
    List<String> texts =
        result.texts().stream().filter(text -> Formulas.isSafe(text, result.input())).toList();
    out.write(row.line().text());
    for (String text : texts) {
      out.write(lineEnding + row.with(0, text));
    }
    out.write(row.line().ending());
    if (!row.isBlank()) {
      rows++;
      variants += texts.size();
      shortRows += texts.size() < count ? 1 : 0;
    }
  }
}
