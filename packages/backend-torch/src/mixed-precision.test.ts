import { fused } from "@kie/nn";
import * as tf from "@tensorflow/tfjs";
import { expect, test } from "vitest";
import { useBfloat16From } from "./mixed-precision.ts";
import { useTorch } from "./use-torch.ts";

const random = (shape, seed) => tf.randomNormal(shape, 0, 1, "float32", seed);
const relativeError = (got, exact) => tf.div(tf.norm(tf.sub(got, exact)), tf.norm(exact)).arraySync();

function valueAndGradients(dense) {
  const inputs = [random([4, 100, 256], 1), random([256, 256], 2), random([256], 3)];
  const { value, grads } = tf.valueAndGrads(dense)(inputs, random([4, 100, 256], 4));
  return [value, ...grads];
}

const errors = () => {
  const exact = valueAndGradients((x, weight, bias) =>
    tf.add(tf.reshape(tf.matMul(tf.reshape(x, [-1, 256]), weight, false, true), x.shape), bias),
  );
  const got = valueAndGradients((...inputs) => fused().dense(...inputs));
  expect(got.map(({ dtype }) => dtype)).toEqual(Array(4).fill("float32"));
  return got.map((tensor, index) => relativeError(tensor, exact[index]));
};

test("a dense layer in bfloat16 is rounded, but within half a percent, and its bias's gradient is exact", async () => {
  await useTorch({ device: "cpu" });
  // libtorch emulates the type on a processor that lacks it.
  useBfloat16From(0);
  const [value, ofInput, ofWeight, ofBias] = errors();
  for (const error of [value, ofInput, ofWeight]) {
    expect(error).toBeGreaterThan(1e-4);
    expect(error).toBeLessThan(5e-3);
  }
  expect(ofBias).toBeLessThan(1e-5);
});

test("without mixed precision, a large dense layer is float32", async () => {
  await useTorch({ device: "cpu", mixed: false });
  expect(Math.max(...errors())).toBeLessThan(1e-5);
});
