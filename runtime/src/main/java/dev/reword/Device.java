package dev.reword;

/** What a model computes on. */
public enum Device {
  /** The processor's cores. */
  CPU,
  /** The first NVIDIA GPU. This needs {@code onnxruntime_gpu} in place of {@code onnxruntime}. */
  CUDA
}
