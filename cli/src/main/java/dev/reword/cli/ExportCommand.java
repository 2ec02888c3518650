package dev.reword.cli;

import dev.reword.exporter.EncoderExporter;
import dev.reword.exporter.ModelExporter;
import dev.reword.exporter.Precision;
import dev.reword.trainer.Checkpoint;
import dev.reword.trainer.pretrained.Pretrained;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    description = "Turns a training run into a bundle that --model takes.",
    footer = "%nExample:%n  reword export runs/mine -o my-model")
final class ExportCommand implements Callable<Integer> {
  private final Console console;

  @Parameters(paramLabel = "RUN", description = "A run's folder, or its checkpoint.")
  private String source = "";

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "The bundle's folder.")
  private Path folder = Path.of("");

  @Option(names = "--precision", paramLabel = "int8|fp32", description = "Default: int8.")
  private Precision precision = Precision.INT8;

  @Option(
      names = "--sentence-encoder",
      description = "RUN is an uncased BERT, as a folder or a Hugging Face name.")
  private boolean sentenceEncoder;

  ExportCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    if (sentenceEncoder) {
      EncoderExporter.export(new Pretrained(source), precision, folder);
    } else {
      ModelExporter.export(Checkpoint.read(Path.of(source)), precision, folder);
    }
    console.log().println("wrote " + folder);
    return ExitCode.OK;
  }
}
