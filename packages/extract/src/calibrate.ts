import { type Candidate, type Document, type FieldType, type Schema, sameValue } from "@kie/document";
import { applyLogistic, fitLogistic, thresholdForPrecision } from "@kie/metrics";
import { chooseValues } from "./choose-values.ts";
import { confidenceFeatures, PRIOR_WEIGHTS } from "./confidence.ts";
import type { Calibration } from "./manifest.ts";
import type { Mention } from "./mention.ts";

/** A document that the model did not learn from. */
export interface CalibrationSample {
  document: Document;
  candidates: readonly Candidate[];
  /** True values, typed or as printed. Null is known to be absent, and a missing key is not labelled. */
  fields: Readonly<Record<string, unknown>>;
}

const PRECISIONS = [0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.93, 0.95, 0.96, 0.97, 0.98, 0.985, 0.99, 0.995, 0.998, 0.999];
/** Fewer labelled values than this show nothing about precision. */
const MIN_VALUES = 20;
const PRIOR_STRENGTH = 2;

/** Whether a value means the same as its label. */
export function isRight(type: FieldType, { text, value }: Pick<Mention, "text" | "value">, truth: unknown): boolean {
  if (typeof truth !== "string" && typeof truth !== "number") return false;
  // A typed amount goes in as a number, or 1.234 would be read anew as ambiguous.
  return sameValue(type, type === "amount" && value !== null ? Number(value) : (value ?? text), truth);
}

/** Fits confidence, and the thresholds for `accepted`, on validation documents. Null if they hold too few values. */
export function calibrate(samples: readonly CalibrationSample[], schema: Schema): Calibration | null {
  const fields = Object.keys(schema.fields);
  const outcomes = samples.flatMap(({ document, candidates, fields: truth }) =>
    [...chooseValues(document, candidates, schema)]
      .filter(([name]) => Object.hasOwn(truth, name) && truth[name] !== undefined && truth[name] !== "")
      .map(([name, choice]) => ({
        features: confidenceFeatures(name, choice, fields),
        right: isRight(schema.fields[name].type, choice.mention, truth[name]),
        acceptable: !choice.fallback && choice.mention.value !== null,
      })),
  );
  if (outcomes.length < MIN_VALUES) return null;

  const weights = fitLogistic(outcomes, {
    prior: [...PRIOR_WEIGHTS, ...fields.map(() => 0)],
    strength: PRIOR_STRENGTH,
  });
  const rated = outcomes
    .filter(({ acceptable }) => acceptable)
    .map(({ features, right }) => ({ confidence: applyLogistic(weights, features), right }));
  const thresholds = PRECISIONS.map((precision) => ({
    precision,
    // An average alone would let sure values carry doubtful ones, so none may be over five times as risky as the target.
    confidence: Math.max(thresholdForPrecision(rated, precision), precision ** 5),
  }));
  return { weights, fields, thresholds: thresholds.filter(({ confidence }) => confidence <= 1) };
}
