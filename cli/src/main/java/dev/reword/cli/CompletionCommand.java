package dev.reword.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;

@Command(
    name = "completion",
    description = "Prints the completion script for bash and zsh.",
    footer = "%nExample:%n  reword completion > reword.bash && source reword.bash")
final class CompletionCommand implements Callable<Integer> {
  private final Console console;
  private final CommandLine reword;

  CompletionCommand(Console console, CommandLine reword) {
    this.console = console;
    this.reword = reword;
  }

  @Override
  public Integer call() throws IOException {
    console.print(AutoComplete.bash("reword", reword));
    return ExitCode.OK;
  }
}
