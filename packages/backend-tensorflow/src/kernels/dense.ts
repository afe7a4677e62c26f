import { type FusedOps, withGradient } from "@kie/nn";
import * as tf from "@tensorflow/tfjs";
import { rawOp } from "../raw-op.ts";
import { matMul } from "./mat-mul.ts";

export const dense: FusedOps["dense"] = (x, weight, bias) =>
  withGradient(bias ? [x, weight, bias] : [x, weight], () => {
    const [outputs, inputs] = weight.shape;
    const rows = tf.reshape(x, [-1, inputs]);
    const product = matMul(rows, weight, false, true);
    return {
      value: tf.reshape(bias ? rawOp("BiasAdd", [product, bias])[0] : product, [...x.shape.slice(0, -1), outputs]),
      saved: [rows, weight],
      gradient(dy, [keptRows, keptWeight]) {
        const flat = tf.reshape(dy, [-1, outputs]);
        const dx = tf.reshape(matMul(flat, keptWeight, false, false), x.shape);
        return [dx, matMul(flat, keptRows, true, false), ...(bias ? [tf.sum(flat, 0)] : [])];
      },
    };
  });
