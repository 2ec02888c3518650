package dev.reword.cli;

import picocli.CommandLine.Command;

@Command(
    name = "simplify",
    description = "Says texts more simply, by default with " + ModelFlags.SIMPLIFIER + ".",
    footer = {
      "%nExamples:",
      "  reword simplify \"The committee, which met in May, approved the purchase.\" -n 1",
      "  reword simplify -i article.txt -o plain.txt -n 1 --keep \"Acme Pay\""
    })
final class SimplifyCommand extends ParaphraseCommand {
  SimplifyCommand(Console console) {
    super(console, ModelFlags.SIMPLIFIER);
  }
}
