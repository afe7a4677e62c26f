import { fused, portable } from "@kie/nn";
import * as tf from "@tensorflow/tfjs";
import { beforeAll, expect, test } from "vitest";
import { useTensorFlow } from "../use-tensorflow.ts";

beforeAll(() => useTensorFlow());

const random = (shape, seed) => tf.randomNormal(shape, 0, 1, "float32", seed + 1);
const relativeError = (a, b) => tf.norm(tf.sub(a, b).flatten()).arraySync() / tf.norm(b.flatten()).arraySync();

const matrix = {
  rows: 4,
  entries: Int32Array.of(0, 1, 0, 2, 3, 1, 3, 1, 1, 4),
  values: Float32Array.of(0.5, -2, 1, 3, 0.25),
};
const heads = [2, 3, 5, 4];
const keyBias = () => tf.tensor([0, 0, 0, 0, 0, 0, 0, 0, -1e9, -1e9], [2, 1, 1, 5]);
const keep = () => tf.mul(tf.step(random([2, 3, 5, 5], 9)), 2);

// biome-ignore format: one case a line
const cases = [
  ["relu", [[3, 7]], (ops, x) => ops.relu(x)],
  ["gelu", [[3, 7]], (ops, x) => ops.gelu(x)],
  ["dense", [[2, 3, 5], [4, 5], [4]], (ops, ...inputs) => ops.dense(...inputs)],
  ["dense without a bias", [[3, 5], [4, 5]], (ops, ...inputs) => ops.dense(...inputs)],
  ["a convolution", [[2, 6, 8, 3], [3, 3, 3, 4]], (ops, x, kernel) => ops.conv(x, kernel, 1)],
  ["a strided convolution", [[2, 6, 8, 3], [7, 7, 3, 4]], (ops, x, kernel) => ops.conv(x, kernel, 2)],
  ["batch norm", [[2, 3, 4, 5], [5], [5]], (ops, ...inputs) => ops.batchNorm(...inputs, () => {})],
  ["layer norm", [[2, 3, 8], [8], [8]], (ops, ...inputs) => ops.layerNorm(...inputs, 1e-5)],
  ["attention", [heads, heads, heads], (ops, ...inputs) => ops.attention(...inputs, keyBias())],
  ["attention with dropout", [heads, heads, heads], (ops, ...inputs) => ops.attention(...inputs, keyBias(), keep())],
  ["the LSTM", [[9, 2, 5], [12, 5], [12, 3], [12]], (ops, ...inputs) => ops.lstm(...inputs)],
  ["a sparse product", [[5, 3]], (ops, x) => ops.sparseMatMul(matrix, x)],
];

function valueAndGradients(ops, shapes, run) {
  return tf.tidy(() => {
    const inputs = shapes.map(random);
    const value = run(ops, ...inputs);
    return [value, ...tf.grads((...xs) => run(ops, ...xs))(inputs, random(value.shape, 7))];
  });
}

test.each(cases)("%s has the portable value and gradients, and leaks nothing", async (_, shapes, run) => {
  await tf.setBackend("cpu");
  const expected = valueAndGradients(portable, shapes, run).map((tensor) => tensor.arraySync());
  await useTensorFlow();
  const before = [tf.memory().numTensors, tf.backend().binding.getNumOfTensors()];
  tf.dispose(valueAndGradients(fused(), shapes, run));
  expect([tf.memory().numTensors, tf.backend().binding.getNumOfTensors()]).toEqual(before);
  for (const [index, actual] of valueAndGradients(fused(), shapes, run).entries()) {
    expect(relativeError(actual, tf.tensor(expected[index]))).toBeLessThan(1e-4);
  }
});

test("batch norm reports the portable statistics", () => {
  const [actual, expected] = [fused(), portable].map((ops) => {
    let statistics = [];
    ops.batchNorm(random([2, 2, 2, 3], 0), tf.ones([3]), tf.zeros([3]), (...observed) => {
      statistics = observed.map((tensor) => tensor.arraySync());
    });
    return tf.tensor(statistics);
  });
  expect(relativeError(actual, expected)).toBeLessThan(1e-5);
});

test("a convolution over a batch of one large image finishes", () => {
  expect(tf.max(fused().conv(tf.ones([1, 200, 96, 64]), tf.ones([3, 3, 64, 64]), 1)).arraySync()).toBe(9 * 64);
});

test("scattered rows add up", () => {
  const sums = fused().scatterRows(tf.tensor([[1], [2], [4]]), tf.tensor1d([2, 0, 2], "int32"), 4);
  expect(sums.arraySync()).toEqual([[2], [0], [5], [0]]);
});

test("AdamW follows the portable update for parameters of several shapes", () => {
  const settings = { learningRate: 0.1, weightDecay: 0.2, beta1: 0.9, beta2: 0.999, epsilon: 1e-2 };
  const [actual, expected] = [fused(), portable].map((ops) => {
    let all = [[3, 4], [5]].map((shape) => ({
      weight: random(shape, 0),
      first: tf.zeros(shape),
      second: tf.zeros(shape),
    }));
    for (let step = 1; step <= 5; step++) {
      all = all.map((slots) => ops.adamW(slots, random(slots.weight.shape, step), { ...settings, step }));
    }
    return tf.concat(all.flatMap(Object.values).map((tensor) => tensor.flatten()));
  });
  expect(relativeError(actual, expected)).toBeLessThan(1e-5);
});

test("random numbers are even, and decided by the seed", () => {
  const draw = (seed) => fused().uniform([10_000], seed);
  expect(draw([1, 2]).arraySync()).toEqual(draw([1, 2]).arraySync());
  expect(draw([1, 2]).arraySync()).not.toEqual(draw([1, 3]).arraySync());
  expect(tf.mean(tf.cast(tf.less(draw([1, 2]), 0.1), "float32")).arraySync()).toBeCloseTo(0.1, 1);
});
