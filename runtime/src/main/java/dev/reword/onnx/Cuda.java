package dev.reword.onnx;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtProvider;
import ai.onnxruntime.OrtSession.SessionOptions;
import dev.reword.RewordException;

/** Puts a session on the GPU, or says what is missing. */
final class Cuda {
  private Cuda() {}

  static void use(SessionOptions options) {
    if (!OrtEnvironment.getAvailableProviders().contains(OrtProvider.CUDA)) {
      throw new RewordException(
          "CUDA needs com.microsoft.onnxruntime:onnxruntime_gpu on the class path, in place of"
              + " onnxruntime (in a checkout, set REWORD_CUDA=1)");
    }
    try {
      options.addCUDA();
    } catch (OrtException e) {
      throw missing(e);
    }
  }

  /** A missing library shows when CUDA is added, and a missing driver when a session opens. */
  static RewordException missing(Exception cause) {
    return new RewordException(
        "CUDA did not start. It needs an NVIDIA GPU and driver, CUDA 12 and cuDNN 9: "
            + cause.getMessage(),
        cause);
  }
}
