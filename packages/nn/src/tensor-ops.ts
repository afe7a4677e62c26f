import * as tf from "@tensorflow/tfjs";
import { padMap } from "./fused/portable.ts";
import { fused } from "./fused/registry.ts";
import { BATCH_NORM_EPSILON, type Ops } from "./ops.ts";
import type { Parameter } from "./parameters.ts";
import type { Weights } from "./weights.ts";
import { withGradient } from "./with-gradient.ts";

const BATCH_NORM_MOMENTUM = 0.1;
const LOWEST_FLOAT = -3e38;

export interface Training {
  /** Decides the dropout masks. Give each step its own. */
  seed: number;
  /** False keeps batch statistics but turns dropout off. */
  dropout?: boolean;
}

function gather(table: tf.Tensor, indices: tf.Tensor): tf.Tensor {
  const [rows, channels] = table.shape;
  return withGradient([table], () => ({
    value: tf.reshape(tf.gather(table, tf.reshape(indices, [-1])), [...indices.shape, channels]),
    saved: [indices],
    gradient: (dy, [kept]) => [fused().scatterRows(tf.reshape(dy, [-1, channels]), tf.reshape(kept, [-1]), rows)],
  }));
}

function segmentSum(x: tf.Tensor, segments: tf.Tensor, count: number): tf.Tensor {
  return withGradient([x], () => ({
    value: fused().scatterRows(x, segments, count),
    saved: [segments],
    gradient: (dy, [kept]) => [tf.gather(dy, kept)],
  }));
}

/**
 * Runs a network on TensorFlow.js tensors: for inference, or for one step of `training`.
 * The operations leave their temporaries to the caller's `tf.tidy`.
 */
export function tensorOps(weights: Weights, training?: Training): Ops<tf.Tensor> {
  let draws = 0;
  const dropoutMask = (shape: number[], rate: number): tf.Tensor | undefined => {
    if (!training || training.dropout === false || rate === 0) return undefined;
    const seed = [training.seed, ++draws] as const;
    // As a constant, so that the tape keeps none of the steps between.
    return withGradient([], () => ({
      value: tf.mul(tf.cast(tf.greaterEqual(fused().uniform(shape, seed), rate), "float32"), 1 / (1 - rate)),
      saved: [],
      gradient: () => [],
    }));
  };
  const track = (statistic: Parameter, observed: tf.Tensor): void => {
    const running = weights.get(statistic);
    running.assign(tf.add(tf.mul(running, 1 - BATCH_NORM_MOMENTUM), tf.mul(observed, BATCH_NORM_MOMENTUM)));
  };

  return {
    weight: (parameter) => weights.get(parameter),
    add: (a, b) => tf.add(a, b),
    relu: (x) => fused().relu(x),
    gelu: (x) => fused().gelu(x),
    dense: (x, weight, bias) => fused().dense(x, weight, bias),
    conv: (x, kernel, { stride }) => fused().conv(x, kernel, stride),
    maxPool: (x) => tf.maxPool(padMap(x, 1, LOWEST_FLOAT), 3, 2, "valid"),
    upsample(x) {
      const [, height, width] = x.shape as number[];
      return tf.image.resizeNearestNeighbor(x as tf.Tensor4D, [2 * height, 2 * width]);
    },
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
    attention(query, key, value, bias, { heads, width, dropout }) {
      const [batch, length] = query.shape as number[];
      const split = (x: tf.Tensor): tf.Tensor => tf.transpose(tf.reshape(x, [batch, length, heads, -1]), [0, 2, 1, 3]);
      const mixed = fused().attention(
        split(tf.mul(query, Math.sqrt(heads / width))),
        split(key),
        split(value),
        tf.reshape(bias, [batch, 1, 1, length]),
        dropoutMask([batch, heads, length, length], dropout),
      );
      return tf.reshape(tf.transpose(mixed, [0, 2, 1, 3]), query.shape);
    },
    lstm: (x, { input, recurrent, bias }) => fused().lstm(x, input, recurrent, bias),
    gather,
    prependZeros: (table) => tf.concat([tf.zeros([1, table.shape[1] as number]), table]),
    segmentMean: (x, segments, sizes) => tf.div(segmentSum(x, segments, sizes.shape[0]), sizes),
    max: (x) => tf.max(x, 1),
    concat: (parts) => tf.concat(parts, parts[0].rank - 1),
    rows: (x, width) => tf.reshape(x, [-1, width]),
    dropout(x, rate) {
      const mask = dropoutMask(x.shape, rate);
      return mask ? tf.mul(x, mask) : x;
    },
    apply: (operation, inputs, options) => operation.run(inputs, options),
  };
}
