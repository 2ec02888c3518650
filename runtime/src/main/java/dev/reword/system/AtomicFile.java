package dev.reword.system;

import dev.reword.RewordException;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A file that appears whole or not at all. It is written beside its target under another name, so a
 * failure, a kill or a full disk leaves the old file as it was.
 */
public final class AtomicFile implements Closeable {
  private static final String SUFFIX = ".partial";

  private final Path target;
  private final Path partial;
  private final FileChannel channel;

  /** Starts writing. A link is followed, and a file that is replaced passes on its permissions. */
  public AtomicFile(Path file) throws IOException {
    boolean replaces = Files.exists(file);
    if (replaces && !Files.isRegularFile(file)) {
      throw new RewordException("cannot write " + file + ": it is not a regular file");
    }
    target = replaces ? file.toRealPath() : file.toAbsolutePath();
    if (!Files.isDirectory(target.resolveSibling(""))) {
      throw new RewordException("cannot write " + file + ": its folder does not exist");
    }
    String prefix = "." + target.getFileName() + ".";
    deleteAbandoned(prefix);
    partial = target.resolveSibling(prefix + ProcessHandle.current().pid() + SUFFIX);
    Files.deleteIfExists(partial);
    channel = FileChannel.open(partial, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    partial.toFile().deleteOnExit();
    if (replaces && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
      Files.setPosixFilePermissions(partial, Files.getPosixFilePermissions(target));
    }
  }

  /** Deletes what killed processes had written towards this target. */
  private void deleteAbandoned(String prefix) throws IOException {
    Pattern name = Pattern.compile(Pattern.quote(prefix) + "(\\d{1,10})" + Pattern.quote(SUFFIX));
    try (DirectoryStream<Path> siblings = Files.newDirectoryStream(target.resolveSibling(""))) {
      for (Path sibling : siblings) {
        Matcher match = name.matcher(sibling.getFileName().toString());
        if (match.matches() && ProcessHandle.of(Long.parseLong(match.group(1))).isEmpty()) {
          Files.deleteIfExists(sibling);
        }
      }
    }
  }

  /** Returns an unbuffered stream to the file. Leave it open: committing closes it. */
  public OutputStream stream() {
    return Channels.newOutputStream(channel);
  }

  /** Puts what was written in the target's place. */
  public void commit() throws IOException {
    channel.force(true);
    channel.close();
    Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Discards what was written, unless it was committed. */
  @Override
  public void close() throws IOException {
    channel.close();
    Files.deleteIfExists(partial);
  }
}
