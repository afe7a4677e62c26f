import { fc, test as property } from "@fast-check/vitest";
import * as tf from "@tensorflow/tfjs";
import { expect, test } from "vitest";
import reference from "../fixtures/torchvision.json" with { type: "json" };
import { roiAlign } from "./roi-align.ts";

const wave = (shape) =>
  tf.tensor(
    Array.from({ length: tf.util.sizeFromShape(shape) }, (_, index) => Math.sin(index ** 2)),
    shape,
  );
const largestError = (tensor, expected) =>
  Math.max(...expected.map((value, index) => Math.abs(tensor.dataSync()[index] - value)));
const inFirstImage = (count) => tf.zeros([count], "int32");

test.each(reference.cases)("crops and gradients are torchvision's with $options", ({ options, crops, gradient }) => {
  const crop = (features) =>
    roiAlign(features, tf.tensor(reference.boxes), tf.tensor1d(reference.images, "int32"), options);
  const features = wave(reference.shape);
  expect(crop(features).shape).toEqual([reference.boxes.length, 2, 3, 2]);
  expect(largestError(crop(features), crops)).toBeLessThan(1e-4);
  expect(largestError(tf.grad(crop)(features, wave(crop(features).shape)), gradient)).toBeLessThan(1e-4);
});

const edge = fc.double({ min: 0.5, max: 7.5, noNaN: true });

property.prop([edge, edge, fc.nat(3)])(
  "on a ramp, an aligned bin holds the value at its centre",
  (a, b, samplingRatio) => {
    const [left, right] = [Math.min(a, b), Math.max(a, b)];
    fc.pre(right - left > 0.01);
    const ramp = tf.tile(tf.reshape(tf.range(0.5, 8), [1, 1, 8, 1]), [1, 4, 1, 1]);
    const bins = roiAlign(ramp, tf.tensor([[left, 1, right, 3]]), inFirstImage(1), {
      outputSize: [1, 2],
      samplingRatio,
      aligned: true,
    });
    expect(
      largestError(
        bins,
        [0.25, 0.75].map((share) => left + share * (right - left)),
      ),
    ).toBeLessThan(1e-4);
  },
);

test("no boxes give no crops, and nothing leaks", () => {
  const inputs = [wave([1, 4, 4, 3]), tf.zeros([0, 4]), inFirstImage(0)];
  const before = tf.memory().numTensors;
  expect(roiAlign(...inputs, { outputSize: 7 }).shape).toEqual([0, 7, 7, 3]);
  expect(tf.memory().numTensors).toBe(before + 1);
});

test("a box a billion cells wide is mostly outside, and so is zero", () => {
  const crops = roiAlign(tf.ones([1, 4, 4, 1]), tf.tensor([[0, 0, 1e9, 1e9]]), inFirstImage(1), { outputSize: 1 });
  expect(crops.dataSync()[0]).toBeCloseTo(0);
});

test.each([
  [[[0, 0, 1, Number.NaN]], [0], /not finite/],
  [[[0, 0, 1, 1]], [1], /image 1, of 1/],
  [[[0, 0, 1]], [0], /must be \[1, 4\]/],
])("boxes %j in images %j are refused", (boxes, images, message) => {
  expect(() => roiAlign(wave([1, 4, 4, 1]), tf.tensor(boxes), tf.tensor1d(images, "int32"), { outputSize: 2 })).toThrow(
    message,
  );
});
