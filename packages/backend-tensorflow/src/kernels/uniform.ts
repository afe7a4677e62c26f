import type { FusedOps } from "@kie/nn";
import * as tf from "@tensorflow/tfjs";
import { FLOAT, rawOp } from "../raw-op.ts";

export const uniform: FusedOps["uniform"] = (shape, seed) =>
  tf.tidy(() => {
    const inputs = [tf.tensor1d(shape, "int32"), tf.tensor1d(Int32Array.from(seed), "int32")];
    return rawOp("StatelessRandomUniform", inputs, { dtype: FLOAT })[0];
  });
