import { BATCH_NORM_EPSILON, type FusedOps, withGradient } from "@kie/nn";
import * as tf from "@tensorflow/tfjs";
import { rawOp } from "../raw-op.ts";

const TRAINING = { is_training: true, epsilon: { float: BATCH_NORM_EPSILON } };

export const batchNorm: FusedOps["batchNorm"] = (x, scale, offset, observe) =>
  withGradient([x, scale, offset], () => {
    const none = tf.zeros([0]);
    const [value, mean, variance, ...reserved] = rawOp("FusedBatchNormV3", [x, scale, offset, none, none], TRAINING, 6);
    observe(mean, variance);
    return {
      value,
      saved: [x, scale, ...reserved],
      gradient: (dy, saved) => rawOp("FusedBatchNormGradV3", [dy, ...saved], TRAINING, 5).slice(0, 3),
    };
  });

/** TensorFlow has no such kernel, but the closed form of the gradient takes a third of the tape's passes. */
export const layerNorm: FusedOps["layerNorm"] = (x, scale, offset, epsilon) =>
  withGradient([x, scale, offset], () => {
    const rows = tf.reshape(x, [-1, scale.size]);
    const centred = tf.sub(rows, tf.mean(rows, 1, true));
    const inverse = tf.rsqrt(tf.add(tf.mean(tf.square(centred), 1, true), epsilon));
    const normal = tf.mul(centred, inverse);
    return {
      value: tf.reshape(rawOp("BiasAdd", [tf.mul(normal, scale), offset])[0], x.shape),
      saved: [normal, inverse, scale],
      gradient(dy, [n, keptInverse, keptScale]) {
        const flat = tf.reshape(dy, n.shape);
        const dn = tf.mul(flat, keptScale);
        const projected = tf.sub(tf.sub(dn, tf.mean(dn, 1, true)), tf.mul(n, tf.mean(tf.mul(dn, n), 1, true)));
        return [tf.reshape(tf.mul(projected, keptInverse), x.shape), tf.sum(tf.mul(flat, n), 0), tf.sum(flat, 0)];
      },
    };
  });
