package dev.reword.bundle;

import dev.reword.RewordException;

/** A model that cannot be loaded. */
public final class BundleException extends RewordException {
  private static final long serialVersionUID = 1L;

  /** What is wrong with the model. */
  public enum Fault {
    /** No shipped model has the name, and it is no folder. */
    UNKNOWN,
    /** The folder, its manifest or one of its files is not there. */
    MISSING,
    /** A file is shorter than it was when exported. */
    TRUNCATED,
    /** A file differs from what was exported. */
    ALTERED,
    /** A later version of Reword wrote it. */
    TOO_NEW,
    /** It is a model for another job. */
    WRONG_KIND
  }

  private final Fault fault;

  BundleException(Fault fault, String message) {
    super(message);
    this.fault = fault;
  }

  /** Returns what is wrong. */
  public Fault fault() {
    return fault;
  }
}
