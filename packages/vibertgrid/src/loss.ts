import { logLikelihood } from "@kie/crf";
import type { ShapedArray } from "@kie/document";
import { denseLayer, type Model, type Parameters, toTensor, withGradient } from "@kie/nn";
import * as tf from "@tensorflow/tfjs";
import { bindLikeliest } from "./alternatives.ts";
import type { Design } from "./codec.ts";
import { convBlock } from "./network.ts";

const RULED_OUT = -1e9;

/** Each word's cross entropy against the set of classes that it may have, weighted and summed. */
function wordEntropy(scores: tf.Tensor, allowed: ShapedArray, weights: ShapedArray): tf.Tensor {
  const fitting = tf.add(scores, tf.mul(tf.sub(1, toTensor(allowed)), RULED_OUT));
  return tf.sum(tf.mul(tf.sub(tf.logSumExp(scores, 1), tf.logSumExp(fitting, 1)), toTensor(weights)));
}

/** Cross entropy against `pixelTargets`, whose rows don't sum to one. */
function pixelEntropy(scores: tf.Tensor, targets: ShapedArray): tf.Tensor {
  return withGradient([scores], () => {
    const shares = toTensor(targets);
    const probabilities = tf.softmax(tf.reshape(scores, targets.shape));
    return {
      value: tf.neg(tf.sum(tf.mul(shares, tf.log(tf.maximum(probabilities, 1e-37))))),
      saved: [tf.sub(tf.mul(probabilities, tf.sum(shares, 1, true)), shares)],
      gradient: (dy, [slope]) => [tf.reshape(tf.mul(slope, dy), scores.shape)],
    };
  });
}

function crfLoss({ settings, tags }: Design): Model["loss"] {
  return ({ emissions, transitions }, targets, ops) => {
    const lengths = targets.lengths.data;
    const byPage = (words: tf.Tensor) => ops.gather(words, toTensor(targets.sequences)) as tf.Tensor3D;
    const options = { allowed: byPage(toTensor(targets.tags)), lengths, constraints: tags.constraints };
    const total = tf.sum(logLikelihood(byPage(emissions), transitions as tf.Tensor2D, options));
    return tf.div(total, -(settings.lossPerWord ? emissions.shape[0] : lengths.length));
  };
}

/** The first classifier, of field against other, exists only to train. */
function linearLoss(parameters: Parameters, { settings }: Design): Model["loss"] {
  const isField = denseLayer(parameters.scope("wordKind"), settings.fused, 2);
  return ({ emissions, fusedWords }, { tags, tagWeights, kinds, kindWeights }, ops) =>
    tf.add(wordEntropy(isField(ops, fusedWords), kinds, kindWeights), wordEntropy(emissions, tags, tagWeights));
}

function segmentationLoss(parameters: Parameters, { settings, fields }: Design): Model["loss"] {
  const block = convBlock(parameters, settings.pyramid);
  const kind = denseLayer(parameters.scope("kind"), settings.pyramid, 3);
  const label = denseLayer(parameters.scope("label"), settings.pyramid, 1 + fields.length);
  return ({ featureMap }, { pixelKinds, pixelLabels }, ops) => {
    const pixels = block(ops, featureMap);
    return tf.add(pixelEntropy(kind(ops, pixels), pixelKinds), pixelEntropy(label(ops, pixels), pixelLabels));
  };
}

/** The word head's loss plus the auxiliary segmentation head's. */
export function loss(parameters: Parameters, design: Design): Model["loss"] {
  const words = design.crf ? crfLoss(design) : linearLoss(parameters, design);
  const pixels = segmentationLoss(parameters.scope("pixels"), design);
  return (outputs, targets, ops) => {
    const tags = bindLikeliest(targets.tags, targets.alternatives, outputs.emissions.dataSync());
    return tf.add(words(outputs, { ...targets, tags }, ops), pixels(outputs, targets, ops));
  };
}
