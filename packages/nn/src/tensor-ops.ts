import * as tf from "@tensorflow/tfjs";
import type { Dropout } from "./fused/fused-ops.ts";
import { fused } from "./fused/registry.ts";
import { BATCH_NORM_EPSILON, type Ops } from "./ops.ts";
import type { Parameter } from "./parameters.ts";
import type { Weights } from "./weights.ts";
import { withGradient } from "./with-gradient.ts";

const BATCH_NORM_MOMENTUM = 0.1;

export interface Training {
  /** Decides the dropout masks. Give each step its own. */
  seed: number;
  /** False keeps batch statistics but turns dropout off. */
  dropout?: boolean;
}

function segmentSum(x: tf.Tensor, segments: tf.Tensor, count: number): tf.Tensor {
  return withGradient([x], () => ({
    value: fused().scatterRows(x, segments, count),
    saved: [segments],
    gradient: (dy, [kept]) => [tf.gather(dy, kept)],
  }));
}

/** Values that tie share the gradient. TensorFlow.js's own gives each of them all of it. */
function max(x: tf.Tensor): tf.Tensor {
  return withGradient([x], () => {
    const value = tf.max(x, 1);
    return {
      value,
      saved: [x, value],
      gradient(dy, [input, largest]) {
        const ties = tf.cast(tf.equal(input, tf.expandDims(largest, 1)), "float32");
        return [tf.mul(ties, tf.expandDims(tf.div(dy, tf.sum(ties, 1)), 1))];
      },
    };
  });
}

/**
 * Runs a network on TensorFlow.js tensors: for inference, or for one step of `training`.
 * The operations leave their temporaries to the caller's `tf.tidy`.
 */
export function tensorOps(weights: Weights, training?: Training): Ops<tf.Tensor> {
  let draws = 0;
  const draw = (rate: number): Dropout | undefined =>
    training && training.dropout !== false && rate > 0 ? { rate, seed: [training.seed, ++draws] } : undefined;
  const track = (statistic: Parameter, observed: tf.Tensor): void => {
    const running = weights.get(statistic);
    running.assign(fused().lerp(running, observed, BATCH_NORM_MOMENTUM));
  };

  return {
    weight: (parameter) => weights.get(parameter),
    add: (a, b) => tf.add(a, b),
    multiply: (a, b) => tf.mul(a, b),
    relu: (x) => fused().relu(x),
    gelu: (x) => fused().gelu(x),
    dense: (x, weight, bias) => fused().dense(x, weight, bias),
    conv: (x, kernel, { stride }) => fused().conv(x, kernel, stride),
    maxPool: (x) => fused().maxPool(x),
    upsample: (x) => fused().upsample(x),
    batchNorm(x, parameters) {
      const [scale, offset] = [weights.get(parameters.scale), weights.get(parameters.offset)];
      if (training) {
        return fused().batchNorm(x, scale, offset, (mean, variance) => {
          track(parameters.mean, mean);
          track(parameters.variance, variance);
        });
      }
      const gain = tf.mul(scale, tf.rsqrt(tf.add(weights.get(parameters.variance), BATCH_NORM_EPSILON)));
      return tf.add(tf.mul(x, gain), tf.sub(offset, tf.mul(weights.get(parameters.mean), gain)));
    },
    layerNorm: (x, scale, offset, epsilon) => fused().layerNorm(x, scale, offset, epsilon),
    attention: (query, key, value, bias, { heads, packing, dropout }) =>
      fused().multiHeadAttention(query, key, value, bias, { heads, packing, dropout: draw(dropout) }),
    lstm: (x, { input, recurrent, bias }) => fused().lstm(x, input, recurrent, bias),
    gather: (table, indices) => fused().gather(table, indices),
    prependZeros: (table) => tf.concat([tf.zeros([1, table.shape[1] as number]), table]),
    segmentMean: (x, segments, sizes) => tf.div(segmentSum(x, segments, sizes.shape[0]), sizes),
    max,
    concat: (parts) => tf.concat(parts, parts[0].rank - 1),
    rows: (x, width) => tf.reshape(x, [-1, width]),
    dropout(x, rate) {
      const dropout = draw(rate);
      return dropout ? fused().dropout(x, dropout) : x;
    },
    apply: (operation, inputs, options) => operation.run(inputs, options),
  };
}
