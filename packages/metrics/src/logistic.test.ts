import { fc, test } from "@fast-check/vitest";
import { expect } from "vitest";
import { applyLogistic, fitLogistic } from "./logistic.ts";

const repeat = (count, features, right) => Array.from({ length: count }, () => ({ features, right }));

test("plenty of samples give each group its rate of being right", () => {
  const weights = fitLogistic([
    ...repeat(9000, [1, 1], true),
    ...repeat(1000, [1, 1], false),
    ...repeat(3000, [1, 0], true),
    ...repeat(7000, [1, 0], false),
  ]);
  expect(applyLogistic(weights, [1, 1])).toBeCloseTo(0.9, 2);
  expect(applyLogistic(weights, [1, 0])).toBeCloseTo(0.3, 2);
});

test("no samples leave the prior", () => {
  expect(fitLogistic([], { prior: [0.5, 2] })).toEqual([0.5, 2]);
});

test("fifty samples with no errors give about Laplace's 51/52, even from an over-confident prior", () => {
  const weights = fitLogistic(repeat(50, [1, 9], true), { prior: [0, 1] });
  expect(applyLogistic(weights, [1, 9])).toBeCloseTo(51 / 52, 2);
});

const sample = fc.record({
  features: fc.tuple(fc.constant(1), fc.integer({ min: -30, max: 30 })),
  right: fc.boolean(),
});

test.prop([fc.array(sample, { minLength: 1 })])("the fit is a stationary point of the penalised loss", (samples) => {
  const prior = [0, 1];
  const weights = fitLogistic(samples, { prior, strength: 2 });
  const rights = samples.filter(({ right }) => right).length;
  for (const i of [0, 1]) {
    const slope = samples.reduce((sum, { features, right }) => {
      const target = right ? (rights + 1) / (rights + 2) : 1 / (samples.length - rights + 2);
      return sum + (applyLogistic(weights, features) - target) * features[i];
    }, 0);
    expect(slope + 2 * (weights[i] - prior[i])).toBeCloseTo(0, 3);
  }
});

test("features that are not finite or not as many as the weights are refused", () => {
  expect(() => fitLogistic(repeat(1, [1, Infinity], true))).toThrow(/finite/);
  expect(() => applyLogistic([1], [1, 2])).toThrow(RangeError);
});
