import { createParameters, tensorOps, Weights } from "@kie/nn";
import * as tf from "@tensorflow/tfjs";
import { expect, test } from "vitest";
import { backbone } from "./backbone.ts";
import { resNet } from "./resnet.ts";

const resnet = { blocks: [1, 2, 1, 1], widths: [3, 4, 5, 6] };

test("P_fuse is what the paper's concatenations and 1×1 convolutions give", () => {
  const parameters = createParameters();
  const network = backbone(parameters, { resnet, pyramid: 4, grid: 7 });
  const weights = new Weights(parameters.all, { seed: 1 });
  const ops = tensorOps(weights);
  const [image, grid] = [
    [2, 64, 32, 3],
    [2, 8, 4, 7],
  ].map((shape, seed) => tf.randomNormal(shape, 0, 1, "float32", seed + 1));

  const weight = (name) => weights.get({ name: `${name}.weight` });
  const pointwise = (x, ...names) => {
    const matrix = tf.transpose(tf.concat(names.map(weight), 1));
    return tf.conv2d(x, tf.reshape(matrix, [1, 1, ...matrix.shape]), 1, "same");
  };
  const stages = resNet(createParameters().scope("resnet"), resnet)(ops, image, (x) =>
    pointwise(tf.concat([x, grid], 3), "early.image", "early.grid"),
  );
  const levels = [pointwise(stages[3], "lateral.3")];
  for (const level of [2, 1, 0]) {
    const above = tf.image.resizeNearestNeighbor(levels[0], stages[level].shape.slice(1, 3));
    levels.unshift(
      tf.conv2d(tf.add(above, pointwise(stages[level], `lateral.${level}`)), weight(`smooth.${level}`), 1, "same"),
    );
  }
  const stacked = tf.concat(
    levels.map((level) => tf.image.resizeNearestNeighbor(level, [16, 8])),
    3,
  );
  const expected = pointwise(stacked, "merge.0", "merge.1", "merge.2", "merge.3");

  const actual = network(ops, image, (project) => project(grid));
  expect(actual.shape).toEqual([2, 16, 8, 4]);
  expect(tf.max(tf.abs(tf.sub(actual, expected))).arraySync()).toBeLessThan(
    1e-4 * tf.max(tf.abs(expected)).arraySync(),
  );
});
