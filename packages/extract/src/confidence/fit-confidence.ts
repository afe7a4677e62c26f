import { fitLogistic, thresholdForPrecision } from "@kie/metrics";
import { type Choice, isAcceptable } from "../decoding/choice.ts";
import type { Calibration } from "../model/manifest.ts";
import { confidenceFeatures, confidenceOf, EVIDENCE, isProven, PRIOR_WEIGHTS, UNRATED } from "./confidence.ts";

/** A choice for a labelled field, and whether it was right. */
export interface Trial {
  name: string;
  choice: Choice;
  right: boolean;
}

const PRECISIONS = [0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.93, 0.95, 0.96, 0.97, 0.98, 0.985, 0.99, 0.995, 0.998, 0.999];
/** Fewer labelled values than this show nothing about precision. */
export const MIN_VALUES = 20;
/** Fewer than this show nothing about a field. */
const MIN_FIELD_VALUES = 5;
const PRIOR_STRENGTH = 2;

/** Fits confidence and its thresholds for some fields. With too few trials there are no thresholds. */
export function fitConfidence(trials: Trial[], fields: string[]): Calibration {
  const evidence = Object.entries(EVIDENCE);
  const samples = trials.map(({ name, choice, right }) => ({
    features: [
      ...evidence.map(([, { of }]) => of(choice)),
      ...confidenceFeatures(name, choice, { fields, unrated: UNRATED }),
    ],
    right,
  }));
  const prior = [...evidence.map(([, { prior }]) => prior), ...PRIOR_WEIGHTS, ...fields.map(() => 0)];
  const fitted = fitLogistic(samples, { prior, strength: PRIOR_STRENGTH });
  const counts = fields.map((field) => trials.filter(({ name }) => name === field).length);
  // A field that is seldom labelled would otherwise borrow all the trust that the others earned.
  const caution = [...PRIOR_WEIGHTS.map(() => 0), ...counts.map((count) => Math.min(1, MIN_FIELD_VALUES / count))];
  const fit = {
    weights: fitted.slice(evidence.length).map((weight, index) => weight - caution[index]),
    fields,
    unrated: UNRATED,
    evidence: Object.fromEntries(evidence.map(([key], index) => [key, fitted[index]])),
    unproven: fields.filter((_, index) => counts[index] < MIN_FIELD_VALUES),
    thresholds: [],
  };
  if (trials.length < MIN_VALUES) return fit;

  const rated = trials
    .filter(({ name, choice }) => isAcceptable(choice) && isProven(name, choice, fit))
    .map(({ name, choice, right }) => ({ confidence: confidenceOf(name, choice, fit), right }));
  return { ...fit, thresholds: thresholdsBy((precision) => thresholdForPrecision(rated, precision)) };
}

/** @param leastFor the least confidence at which validation met a precision on average */
export function thresholdsBy(leastFor: (precision: number) => number): Calibration["thresholds"] {
  return PRECISIONS.map((precision) => ({
    precision,
    // An average alone would let sure values carry doubtful ones, so none may be over five times as risky as the target.
    confidence: Math.max(leastFor(precision), precision ** 5),
  })).filter(({ confidence }) => confidence <= 1);
}
