package dev.reword.exporter;

/** How a bundle stores and multiplies its weights. */
public enum Precision {
  /** As trained. */
  FP32,
  /** A quarter of the size, and faster. */
  INT8
}
