import * as tf from "@tensorflow/tfjs";
import { expect, test } from "vitest";
import { AdamW, batchNormLayer, createParameters, tensorOps, toArrays, Weights } from "./index.ts";

function quadratic() {
  const parameters = createParameters();
  const x = parameters.declare("x", [1], { constant: 1 });
  const weights = new Weights(parameters.all);
  const optimizer = new AdamW(weights, parameters.all, { weightDecay: 0.5 });
  const step = () => {
    tf.tidy(() => optimizer.step(weights.gradients(() => tf.sum(tf.square(weights.get(x)))).gradients, 0.1));
    return weights.get(x).dataSync()[0];
  };
  return { weights, optimizer, step };
}

test("AdamW decays the weight apart from its gradient", () => {
  const { step } = quadratic();
  // Step 1 moves by the rate. At step 2 the gradients are 2 and 1.7, and the corrected moments 1.8421 and 3.4447.
  expect(step()).toBeCloseTo(0.95 - 0.1, 5);
  expect(step()).toBeCloseTo(0.85 * 0.95 - (0.1 * 1.8421) / Math.sqrt(3.4447), 4);
});

test("a restored optimiser goes on as the first would, and steps leak nothing", () => {
  const [first, second] = [quadratic(), quadratic()];
  first.step();
  second.weights.assign(first.weights.toArrays());
  second.optimizer.restore(toArrays(first.optimizer.state()), 1);
  const before = tf.memory().numTensors;
  expect([second.step(), second.step()]).toEqual([first.step(), first.step()]);
  expect(tf.memory().numTensors).toBe(before);
});

test("batch norm learns running statistics in training, and uses them after", () => {
  const parameters = createParameters();
  const norm = batchNormLayer(parameters, 1);
  const weights = new Weights(parameters.all);
  const x = tf.tensor([8, 12], [1, 1, 2, 1]);
  expect(norm(tensorOps(weights, { seed: 0 }), x).dataSync()[1]).toBeCloseTo(1, 4);
  // A tenth of the way from 0 to the mean of 10, and from 1 to the unbiased variance of 8.
  expect(norm(tensorOps(weights), x).dataSync()[1]).toBeCloseTo((12 - 1) / Math.sqrt(1.7), 3);
});

test("dropout keeps the mean, differs from call to call, follows its seed, and is off outside training", () => {
  const weights = new Weights([]);
  const ones = tf.ones([4000]);
  const masks = (training) => {
    const ops = tensorOps(weights, training);
    return [0, 1].map(() => ops.dropout(ones, 0.2).arraySync());
  };
  const [first, second] = masks({ seed: 5 });
  expect(new Set(first)).toEqual(new Set([0, 1.25]));
  expect(tf.mean(first).arraySync()).toBeCloseTo(1, 1);
  expect(second).not.toEqual(first);
  expect(masks({ seed: 5 })).toEqual([first, second]);
  expect(masks()[0]).toEqual(ones.arraySync());
});

test("a value of the wrong shape is refused by name", () => {
  const { weights } = quadratic();
  expect(() => weights.assign({ x: { data: new Float32Array(2), shape: [2] } })).toThrow(
    /x as \[2\], but the network needs \[1\]/,
  );
});
