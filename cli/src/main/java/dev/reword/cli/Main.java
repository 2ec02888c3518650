package dev.reword.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reword.RewordException;
import dev.reword.Spacing;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.channels.Channels;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The {@code reword} command. */
@Command(
    name = "reword",
    description = "Fast, varied, faithful rewording.",
    footer = "%nExample:%n  reword paraphrase \"I need a new card for my trip.\" -n 5",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    sortOptions = false,
    scope = ScopeType.INHERIT)
public final class Main {
  private static final int GRACE_SECONDS = 60;

  private Main() {}

  /** Runs the command and exits. */
  public static void main(String[] args) {
    Thread main = Thread.currentThread();
    CountDownLatch finished = new CountDownLatch(1);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(main, finished)));
    // Unlike System.out, this stream reports a full disk or a closed pipe.
    int code =
        run(args, interruptibleInput(), new FileOutputStream(FileDescriptor.out), System.err);
    finished.countDown();
    System.exit(code);
  }

  /** Unlike a read of System.in, one of this stream ends when its thread is interrupted. */
  private static InputStream interruptibleInput() {
    FileInputStream in = new FileInputStream(FileDescriptor.in);
    return new FilterInputStream(Channels.newInputStream(in.getChannel())) {
      @Override
      public int available() throws IOException {
        return System.in.available();
      }
    };
  }

  /** On Ctrl-C, lets the command leave native code and save: exiting under it would crash. */
  private static void stop(Thread main, CountDownLatch finished) {
    main.interrupt();
    try {
      finished.await(GRACE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Runs the command, and returns 0 on success, 2 for bad usage or input, and 1 otherwise. */
  static int run(String[] args, InputStream in, OutputStream out, OutputStream err) {
    Console console = new Console(in, out, new PrintWriter(err, true, UTF_8));
    CommandLine command = new CommandLine(new Main());
    command
        .addSubcommand(takingDashes(new ParaphraseCommand(console)))
        .addSubcommand(takingDashes(new SimplifyCommand(console)))
        .addSubcommand(new AugmentCommand(console))
        .addSubcommand(new TrainCommand(console))
        .addSubcommand(new ExportCommand(console))
        .addSubcommand(new IndexCommand(console))
        .addSubcommand(new EvalCommand(console))
        .addSubcommand(new TraceCommand(console))
        .addSubcommand(new AmbiguityCommand(console))
        .addSubcommand(new BenchCommand(console))
        .addSubcommand(new ModelsCommand(console))
        .addSubcommand(new CompletionCommand(console, command))
        .registerConverter(Spacing.class, Main::spacing)
        .registerConverter(Charset.class, Main::charset)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setOut(new PrintWriter(out, true, UTF_8))
        .setErr(console.log())
        .setParameterExceptionHandler((e, given) -> fail(console, e.getMessage(), ExitCode.USAGE))
        .setExecutionExceptionHandler((e, failed, parsed) -> fail(console, e));
    try {
      return command.execute(args);
    } catch (OutOfMemoryError | LinkageError e) {
      return fail(console, e);
    }
  }

  private static CommandLine takingDashes(ParaphraseCommand command) {
    return new CommandLine(command).setUnmatchedOptionsArePositionalParams(true);
  }

  private static int fail(Console console, Throwable failure) {
    if (Thread.currentThread().isInterrupted()) {
      return fail(console, "interrupted", ExitCode.SOFTWARE);
    }
    if (failure instanceof RewordException) {
      return fail(console, failure.getMessage(), ExitCode.USAGE);
    }

    if (failure instanceof AccessDeniedException) {
      return fail(console, "no permission for " + failure.getMessage(), ExitCode.USAGE);
    }
    boolean plain =
        failure.getClass() == IOException.class
            || failure instanceof ArithmeticException
            || failure instanceof CancellationException;
    return fail(console, plain ? failure.getMessage() : failure.toString(), ExitCode.SOFTWARE);
  }

  private static int fail(Console console, @Nullable String cause, int code) {
    console.log().println("reword: " + String.valueOf(cause).replaceAll("\\s*\\R\\s*", " "));
    return code;
  }

  private static Spacing spacing(String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "even" -> Spacing.EVEN;
      case "noise-heavy" -> Spacing.NOISE_HEAVY;
      default -> throw new TypeConversionException("expected even or noise-heavy, not " + name);
    };
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new TypeConversionException("no encoding is named " + name);
    }
  }

  /** Reads the version from the jar. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"reword " + Main.class.getPackage().getImplementationVersion()};
    }
  }
}
