import type { Candidate, Document, Schema } from "@kie/document";
import { chooseValues } from "./choose-values.ts";
import { confidenceOf, DEFAULT_PRECISION, thresholdAt } from "./confidence.ts";
import type { Calibration } from "./manifest.ts";
import { locate } from "./mention.ts";
import type { FieldResult, Fields } from "./result.ts";

export interface ResolveOptions {
  /** With none, every value is for review. */
  calibration?: Calibration | null;
  /** A BCP 47 tag that settles what the document itself leaves ambiguous. */
  locale?: string;
  /** The share of accepted values that should be right; 0.98 by default. */
  precision?: number;
}

const MAX_RIVALS = 5;

/** Turns a model's candidate spans into one typed value for each field of the schema. */
export function resolveFields(
  document: Document,
  candidates: readonly Candidate[],
  schema: Schema,
  { calibration, locale, precision = DEFAULT_PRECISION }: ResolveOptions = {},
): Fields {
  const threshold = thresholdAt(precision, calibration);
  const choices = chooseValues(document, candidates, schema, locale);

  function resolve(name: string): FieldResult | null {
    const choice = choices.get(name);
    if (!choice) return null;
    const { mention, rivals, fallback } = choice;
    const reading = locate(document, schema.fields[name], mention);
    const { text, value, page, box } = reading;
    const confidence = confidenceOf(name, choice, calibration);
    const accepted = confidence >= threshold && value !== null && !fallback && !mention.doubtful;
    return {
      text,
      value,
      confidence: Math.floor(confidence * 1e4) / 1e4,
      status: accepted ? "accepted" : "review",
      page,
      box,
      candidates: [
        ...mention.readings.filter((other) => other !== value).map((other) => ({ ...reading, value: other })),
        ...rivals.slice(0, MAX_RIVALS).map((rival) => locate(document, schema.fields[name], rival.mention)),
      ],
    };
  }

  return Object.fromEntries(Object.keys(schema.fields).map((name) => [name, resolve(name)]));
}
