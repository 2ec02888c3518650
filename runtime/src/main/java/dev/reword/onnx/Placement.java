package dev.reword.onnx;

/**
 * Which of a bundle's graphs run, and where.
 *
 * @param floats whether they are those made for CUDA, which multiply in floats
 * @param cuda whether they run on a GPU
 * @param batchTokens about how many tokens, over all its samples, make a batch
 */
public record Placement(boolean floats, boolean cuda, int batchTokens) {
  /** A larger batch would spill the CPU's cache. */
  public static final Placement CPU = new Placement(false, false, 300);

  /** Each call of a graph waits for the GPU, so batches are large. */
  public static final Placement CUDA = new Placement(true, true, 16_000);
}
