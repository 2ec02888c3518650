package dev.reword.trainer.torch;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.ndarray.types.SparseFormat;
import ai.djl.nn.Activation;
import ai.djl.nn.core.Embedding;
import ai.djl.nn.core.Linear;
import ai.djl.nn.norm.LayerNorm;
import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.jni.JniUtils;
import dev.reword.trainer.nn.Norm;
import dev.reword.trainer.nn.Parameter;
import dev.reword.trainer.nn.Value;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A value that PyTorch computes at once, and can differentiate. */
public final class TorchValue implements Value {
  private final Torch torch;
  private final NDArray array;

  TorchValue(Torch torch, NDArray array) {
    this.torch = torch;
    this.array = array;
  }

  /** Returns the tensor behind a value that PyTorch computed. */
  public static NDArray array(Value value) {
    return ((TorchValue) value).array;
  }

  /**
   * Multiplies by a constant. {@code NDArray.mul(Number)} lets go of the constant's memory at once,
   * though the backward pass still reads it; this one lives as long as the {@code NDScope}.
   */
  public static NDArray scale(NDArray array, float constant) {
    return array.mul(array.getManager().full(new Shape(), constant));
  }

  /** Returns the weights that this value was computed with. */
  public Torch torch() {
    return torch;
  }

  private Value of(NDArray result) {
    return new TorchValue(torch, result);
  }

  private int last() {
    return array.getShape().dimension() - 1;
  }

  @Override
  public Value plus(Value other) {
    return of(array.add(array(other)));
  }

  @Override
  public Value plus(int constant) {
    return of(array.add((long) constant));
  }

  @Override
  public Value minus(Value other) {
    return of(array.sub(array(other)));
  }

  @Override
  public Value times(Value other) {
    return of(array.mul(array(other)));
  }

  @Override
  public Value over(Value other) {
    return of(array.div(array(other)));
  }

  @Override
  public Value times(float constant) {
    return of(scale(array, constant));
  }

  @Override
  public Value atMost(int limit) {
    return of(array.minimum((long) limit));
  }

  @Override
  public Value matches(Value other) {
    return of(array.eq(array(other)).toType(DataType.FLOAT32, false));
  }

  @Override
  public Value linear(Parameter weight, @Nullable Parameter bias) {
    NDArray offset = bias == null ? null : torch.weight(bias);
    return of(Linear.linear(array, torch.weight(weight), offset).head());
  }

  @Override
  public Value mix(Parameter table) {
    return of(array.matMul(torch.weight(table)));
  }

  @Override
  public Value lookup(Parameter table) {
    NDArray rows = torch.weight(table).reshape(table.shape().get(0), -1);
    NDArray found = Embedding.embedding(array, rows, SparseFormat.DENSE).head();
    return of(table.shape().size() == 1 ? found.reshape(array.getShape()) : found);
  }

  @Override
  public Value matmul(Value other) {
    return of(array.matMul(array(other)));
  }

  @Override
  public Value dot(Value other) {
    return of(array.matMul(array(other.swap(last() - 1))));
  }

  @Override
  public Value gelu() {
    return of(Activation.gelu(array));
  }

  @Override
  public Value softmax() {
    return of(array.softmax(last()));
  }

  @Override
  public Value logSoftmax() {
    return of(array.logSoftmax(last()));
  }

  @Override
  public Value addAndNormalise(Value other, Parameter gain, Parameter bias) {
    NDArray sum = array.add(array(other));
    Shape layer = new Shape(gain.shape());
    return of(
        LayerNorm.layerNorm(sum, layer, torch.weight(gain), torch.weight(bias), Norm.EPSILON)
            .head());
  }

  @Override
  public Value attend(Value keys, Value values, int heads, boolean causal) {
    float scale = (float) Math.sqrt((double) heads / array.size(2));
    NDArray scores = split(array, heads).matMul(split(array(keys), heads).swapAxes(2, 3));
    if (causal) {
      int length = (int) array.size(1);
      float[] later = new float[length * length];
      IntStream.range(0, later.length).forEach(i -> later[i] = i % length > i / length ? -1e9f : 0);
      scores = scores.add(torch.floats(later, length, length).array);
    }
    NDArray mixed = scale(scores, scale).softmax(3).matMul(split(array(values), heads));
    return of(mixed.swapAxes(1, 2).reshape(array.getShape()));
  }

  /** [batch, length, width] → [batch, heads, length, width ÷ heads]. */
  private static NDArray split(NDArray x, int heads) {
    return x.reshape(x.size(0), x.size(1), heads, -1).swapAxes(1, 2);
  }

  @Override
  public Value mean() {
    return of(array.mean(new int[] {1}, true));
  }

  @Override
  public Value norm() {
    return of(array.norm(new int[] {last()}, true));
  }

  @Override
  public Value concat(Value other) {
    return of(array.concat(array(other), last()));
  }

  @Override
  public Value append(Value other) {
    return of(array.concat(array(other), 1));
  }

  @Override
  public Value slice(int start, int end) {
    return of(JniUtils.slice((PtNDArray) array, last(), start, end, 1));
  }

  @Override
  public Value delay() {
    NDArray first = JniUtils.slice((PtNDArray) array, 1, 0, 1, 1).zerosLike();
    return of(first.concat(JniUtils.slice((PtNDArray) array, 1, 0, -1, 1), 1));
  }

  @Override
  public Value swap(int axis) {
    return of(array.swapAxes(axis, axis + 1));
  }

  @Override
  public Value expand(int axis) {
    return of(array.expandDims(axis));
  }

  @Override
  public Value regroup(Value other) {
    return of(array.reshape(array(other).size(0), -1, array.size(last())));
  }

  @Override
  public Value shapedLike(Value other) {
    return of(array.reshape(array(other).getShape()));
  }

  @Override
  public Value unfold(Value other) {
    return of(array.reshape(array(other).getShape().add(array.size(last()))));
  }

  @Override
  public Value positions(int axis) {
    return range(array.size(axis));
  }

  private TorchValue range(long count) {
    return torch.integers(LongStream.range(0, count).toArray(), count);
  }

  @Override
  public Value size(int axis) {
    return of(torch.manager().create(array.size(axis)));
  }

  @Override
  public Value top(int k) {
    return of(array.topK(k, last(), true, true).get(1));
  }

  @Override
  public Value take(Value places, int axis) {
    return of(array.gather(array(places), axis));
  }

  @Override
  public Value afterRange(int count) {
    return of(range(count).array.broadcast(array.size(0), count).concat(array, 1));
  }
}
