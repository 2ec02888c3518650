package dev.reword.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reword.Options;
import dev.reword.Reword;
import dev.reword.RewordException;
import dev.reword.cli.files.Destination;
import dev.reword.cli.files.Lines;
import dev.reword.cli.files.Lines.Line;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "paraphrase",
    description = "Rewords texts, by default with " + ModelFlags.PARAPHRASER + ".",
    footer = {
      "%nExamples:",
      "  reword paraphrase \"How do I reset my Acme Pay PIN?\" -n 3 --keep reset",
      "  reword paraphrase -i questions.txt -o reworded.jsonl --format jsonl"
    })
class ParaphraseCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "TEXT", description = "The texts to reword.")
  private List<String> texts = new ArrayList<>();

  @Option(
      names = {"-i", "--input"},
      paramLabel = "FILE|-",
      description = "Read one text a line, from a file or standard input.")
  private @Nullable Path input;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write here, in UTF-8 (default: standard output).")
  private @Nullable Path output;

  @Option(names = "--format", paramLabel = "text|jsonl", description = "Default: text.")
  private ResultWriter.Format format = ResultWriter.Format.TEXT;

  @Mixin private SamplingFlags sampling = new SamplingFlags();
  @Mixin private final ModelFlags model;
  @Mixin private EncodingFlag encoding = new EncodingFlag();

  ParaphraseCommand(Console console) {
    this(console, ModelFlags.PARAPHRASER);
  }

  ParaphraseCommand(Console console, String usualModel) {
    this.console = console;
    model = new ModelFlags(usualModel);
  }

  @Override
  public Integer call() throws IOException {
    // A text may open with a dash, as in a list, so unknown options arrive here as texts.
    for (String text : texts) {
      if (text.matches("--?[A-Za-z][\\w-]*(=\\S*)?")) {
        throw new RewordException("unknown option " + text);
      }
    }
    if (texts.isEmpty() == (input == null)) {
      throw new RewordException("give either texts, or a file with -i (- for standard input)");
    }
    try (SamplingFlags flags = sampling;
        var destination = new Destination(output, input, console.out(), UTF_8);
        Reword reword = model.load()) {
      Options options = flags.options();
      var writer = new ResultWriter(destination.writer(), format, options.count(), console.log());
      if (input == null) {
        writer.write(reword.generate(texts, options));
      } else {
        stream(input, reword, options, writer);
      }
      destination.commit();
    }
    return ExitCode.OK;
  }

  /** Answers as soon as the input pauses, so that the command also serves a person or a pipe. */
  private void stream(Path file, Reword reword, Options options, ResultWriter writer)
      throws IOException {
    try (Lines lines = console.open(file, encoding.charset())) {
      Chunk chunk = new Chunk();
      for (Line line = lines.next(); line != null; line = lines.next()) {
        chunk.add(line.text(), line, lines);
        if (chunk.isFull() || !lines.ready()) {
          writer.write(reword.generate(chunk.take(), options));
        }
      }
      writer.write(reword.generate(chunk.take(), options));
    }
  }
}
