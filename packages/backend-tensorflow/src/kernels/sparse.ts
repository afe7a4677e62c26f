import { type FusedOps, withGradient } from "@kie/nn";
import * as tf from "@tensorflow/tfjs";
import { rawOp } from "../raw-op.ts";

export const scatterRows: FusedOps["scatterRows"] = (x, segments, count) =>
  tf.tidy(() => rawOp("UnsortedSegmentSum", [x, segments, tf.scalar(count, "int32")])[0]);

export const sparseMatMul: FusedOps["sparseMatMul"] = ({ rows, entries, values }, x) => {
  const shape = { int64: [rows, x.shape[0]] };
  return withGradient([x], () => {
    const matrix = [tf.tensor2d(entries, [values.length, 2], "int32"), tf.tensor1d(values)];
    return {
      value: rawOp("SparseTensorDenseMatMul", [...matrix, shape, x])[0],
      saved: matrix,
      gradient: (dy, kept) => rawOp("SparseTensorDenseMatMul", [...kept, shape, dy], { adjoint_a: true }),
    };
  });
};
