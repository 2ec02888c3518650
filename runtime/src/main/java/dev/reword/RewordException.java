package dev.reword;

import org.jspecify.annotations.Nullable;

/** A fault in something the caller supplied: a model, a file or an option. */
public class RewordException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Takes one line that names the cause. */
  public RewordException(String message) {
    super(message);
  }

  /** Takes one line that names the cause, and the failure behind it. */
  public RewordException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
