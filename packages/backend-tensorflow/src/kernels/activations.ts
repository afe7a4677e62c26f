import { type FusedOps, withGradient } from "@kie/nn";
import * as tf from "@tensorflow/tfjs";
import { rawOp } from "../raw-op.ts";

export const relu: FusedOps["relu"] = (x) =>
  withGradient([x], () => {
    const [value] = rawOp("Relu", [x]);
    return { value, saved: [value], gradient: (dy, [y]) => rawOp("ReluGrad", [dy, y]) };
  });

export const gelu: FusedOps["gelu"] = (x) =>
  withGradient([x], () => {
    const cumulative = tf.add(tf.mul(tf.erf(tf.mul(x, Math.SQRT1_2)), 0.5), 0.5);
    return {
      value: tf.mul(x, cumulative),
      saved: [x, cumulative],
      gradient(dy, [input, kept]) {
        const density = tf.mul(tf.exp(tf.mul(tf.square(input), -0.5)), 1 / Math.sqrt(2 * Math.PI));
        return [tf.mul(dy, tf.add(kept, tf.mul(input, density)))];
      },
    };
  });
