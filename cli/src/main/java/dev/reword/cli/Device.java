package dev.reword.cli;

/** What a command computes on. */
enum Device {
  CPU,
  CUDA
}
