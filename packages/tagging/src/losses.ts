import { logLikelihood } from "@kie/crf";
import type { NamedArrays, ShapedArray } from "@kie/document";
import { type NamedTensors, type Ops, toTensor } from "@kie/nn";
import * as tf from "@tensorflow/tfjs";
import { bindLikeliest } from "./alternatives.ts";
import type { TagSet } from "./tags.ts";

const RULED_OUT = -1e9;

/** `[rows, tags]`: what `tagTargets` allows, once each field has taken the likeliest of its alternative places. */
export function allowedTags(emissions: tf.Tensor, { tags, alternatives }: NamedArrays): ShapedArray {
  return bindLikeliest(tags, alternatives, emissions.dataSync());
}

/** Each row's cross entropy against the set of classes that it may have. */
export function partialEntropy(scores: tf.Tensor, allowed: ShapedArray): tf.Tensor {
  const fitting = tf.add(scores, tf.mul(tf.sub(1, toTensor(allowed)), RULED_OUT));
  return tf.sub(tf.logSumExp(scores, 1), tf.logSumExp(fitting, 1));
}

/** The mean over pages of the negative log-likelihood of `tagTargets` and `sequenceTargets`. */
export function crfLoss(
  ops: Ops<tf.Tensor>,
  { emissions, transitions }: NamedTensors,
  targets: NamedArrays,
  { count, chains, constraints }: TagSet,
): tf.Scalar {
  const lengths = targets.lengths.data;
  const sequences = toTensor(targets.sequences);
  const inOrder = (rows: tf.Tensor) => ops.gather(ops.rows(rows, count), sequences) as tf.Tensor3D;
  const options = { allowed: inOrder(toTensor(allowedTags(emissions, targets))), lengths, constraints };
  const total = tf.sum(logLikelihood(inOrder(emissions), transitions as tf.Tensor2D, options));
  return tf.div(total, -lengths.length / chains.length);
}
