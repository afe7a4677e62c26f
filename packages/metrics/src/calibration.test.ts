import { fc, test } from "@fast-check/vitest";
import { expect } from "vitest";
import { expectedCalibrationError, thresholdForPrecision } from "./calibration.ts";

test("the calibration error weighs each bin's gap by its samples", () => {
  const samples = [
    { confidence: 1, right: true },
    { confidence: 0.9, right: false },
    { confidence: 0.95, right: true },
    { confidence: 0.2, right: true },
  ];
  expect(expectedCalibrationError(samples)).toBeCloseTo(0.75 * (0.95 - 2 / 3) + 0.25 * 0.8);
  expect(expectedCalibrationError([])).toBe(0);
});

const sample = fc.record({ confidence: fc.nat(10).map((tenths) => tenths / 10), right: fc.boolean() });

test.prop([fc.array(sample), fc.constantFrom(0.5, 0.75, 1)])(
  "the threshold is the lowest that works",
  (samples, aim) => {
    const working = samples
      .map(({ confidence }) => confidence)
      .filter((threshold) => {
        const accepted = samples.filter(({ confidence }) => confidence >= threshold);
        return accepted.filter(({ right }) => right).length >= aim * accepted.length;
      });
    expect(thresholdForPrecision(samples, aim)).toBe(Math.min(...working));
  },
);
