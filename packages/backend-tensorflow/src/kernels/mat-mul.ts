import type * as tf from "@tensorflow/tfjs";
import { rawOp } from "../raw-op.ts";

/** Two matrices, or two batches of them, without the reshapes that `tf.matMul` puts around its kernel. */
export function matMul(a: tf.Tensor, b: tf.Tensor, transposeA: boolean, transposeB: boolean): tf.Tensor {
  return a.rank === 2
    ? rawOp("MatMul", [a, b], { transpose_a: transposeA, transpose_b: transposeB })[0]
    : rawOp("BatchMatMulV2", [a, b], { adj_x: transposeA, adj_y: transposeB })[0];
}
