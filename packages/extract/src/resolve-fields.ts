import type { Candidate, Document, Schema } from "@kie/document";
import { runChecks } from "./checks/run-checks.ts";
import { checkPrecision, DEFAULT_PRECISION } from "./confidence/confidence.ts";
import { rateDocument } from "./confidence/rate-document.ts";
import { decode } from "./decoding/decode.ts";
import type { Advice } from "./memory/advice.ts";
import type { Calibration } from "./model/manifest.ts";
import type { Fields, Verdict } from "./result/result.ts";

export interface ResolveOptions {
  /** With none, every value is for review. */
  calibration?: Calibration | null;
  /** A BCP 47 tag that settles what the document itself leaves ambiguous. */
  locale?: string;
  /** The share of accepted values that should be right; 0.98 by default. */
  precision?: number;
}

/** Turns a model's candidate spans into typed values and records, checks them, and gives the document its status. */
export function resolveDocument(
  document: Document,
  candidates: readonly Candidate[],
  schema: Schema,
  { calibration, locale, precision = DEFAULT_PRECISION }: ResolveOptions = {},
  advice?: Advice,
): Verdict {
  checkPrecision(precision);
  const decoded = decode(document, candidates, schema, locale, advice?.settler);
  advice?.beforeChecks(decoded);
  const checked = runChecks(decoded, advice?.isDismissed);
  advice?.afterChecks(checked);
  return rateDocument(checked, calibration, precision);
}

/** The `fields` of `resolveDocument`: a typed value for each field of the schema, and a list for each group. */
export function resolveFields(...input: Parameters<typeof resolveDocument>): Fields {
  return resolveDocument(...input).fields;
}
