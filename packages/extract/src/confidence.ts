import { KieError } from "@kie/document";
import { applyLogistic } from "@kie/metrics";
import type { Choice } from "./choose-values.ts";
import type { Calibration } from "./manifest.ts";

export const DEFAULT_PRECISION = 0.98;

/** What is believed of each shared feature before any data: chiefly, that models are too sure of themselves. */
export const PRIOR_WEIGHTS = [0, 1.2, -0.6, -0.5, -1];

const clampedLogit = (probability: number, least: number) => {
  const clamped = Math.min(Math.max(probability, least), 0.9999);
  return Math.log(clamped / (1 - clamped));
};

/** The evidence on a choice, scaled so that one prior strength suits every weight. */
export function confidenceFeatures(name: string, choice: Choice, fields: string[]): number[] {
  return [
    1,
    choice.fallback ? 0 : clampedLogit(choice.probability, 0.01) / 2,
    (clampedLogit(choice.rivalProbability, 0.01) - clampedLogit(0, 0.01)) / 3,
    5 * (1 - choice.legibility),
    Number(choice.fallback),
    ...fields.map((field) => Number(field === name)),
  ];
}

export function confidenceOf(name: string, choice: Choice, calibration?: Calibration | null): number {
  if (!calibration) return choice.probability;
  return applyLogistic(calibration.weights, confidenceFeatures(name, choice, calibration.fields));
}

export function checkPrecision(precision: number): void {
  if (precision > 0 && precision <= 1) return;
  throw new KieError("bad-precision", "the precision must be a number above 0 and at most 1, such as 0.98.");
}

/** The least confidence that is accepted. `Infinity` if validation didn't show that precision. */
export function thresholdAt(precision: number, calibration?: Calibration | null): number {
  checkPrecision(precision);
  return calibration?.thresholds.find((threshold) => threshold.precision >= precision)?.confidence ?? Infinity;
}
