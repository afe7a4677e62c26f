import type { Warning } from "@kie/document";
import { isAcceptable, isStated } from "../decoding/choice.ts";
import type { Case } from "../decoding/decoded.ts";
import type { Calibration } from "../model/manifest.ts";
import { reportCase } from "../result/report.ts";
import { documentStatus, type Verdict, valuesOf } from "../result/result.ts";
import { thresholdAt } from "./confidence.ts";
import { type DocumentEvidence, decidingValues, documentConfidence, unaskedOf } from "./document-evidence.ts";
import { createRater, type Rater } from "./rate-choice.ts";

/** A document's confidence vouches for each of its required values that is at least this likely by itself. */
const LIKELY = 0.5;

const product = (factors: number[]): number => factors.reduce((all, factor) => all * factor, 1);
const floored = (confidence: number): number => Math.floor(confidence * 1e4) / 1e4;

/** @param counts whether a field's confidence is taken in */
export function evidenceOn(decoded: Case, rate: Rater, counts = (_name: string) => true): DocumentEvidence {
  const deciding = decidingValues(decoded).filter(([name]) => counts(name));
  return {
    joint: product(deciding.map(([name, choice]) => (choice ? rate(name, choice).confidence : 0))),
    isHeld:
      decoded.findings.some(({ holds }) => holds === true) ||
      deciding.some(([, choice]) => !choice || !isAcceptable(choice)),
    unasked: unaskedOf(decoded),
  };
}

const inDoubt = (fields: string[]): Warning => ({
  code: "low-confidence",
  message: "Each value is likely right, but not surely enough for all of them to be. Look the document over.",
  fields,
});

/**
 * Reports a checked document, with its confidence and status. Where that confidence was fitted it decides, and the
 * required values of a document that it accepts are accepted with it.
 */
export function rateDocument(decoded: Case, calibration: Calibration | null | undefined, precision: number): Verdict {
  const rate = createRater(decoded, calibration, precision);
  const verdictBy = (rater: Rater, confidence: number): Verdict => {
    const { isHeld, warnings, fields } = reportCase(decoded, rater);
    const status = isHeld ? "review" : documentStatus(fields, decoded.schema);
    return { status, confidence: floored(confidence), warnings, fields };
  };
  const [deciding, evidence, fit] = [decidingValues(decoded), evidenceOn(decoded, rate), calibration?.document];
  if (deciding.length === 0) {
    const verdict = verdictBy(rate, 0);
    const found = valuesOf(verdict.fields).map(({ value }) => value.confidence);
    return { ...verdict, confidence: found.length > 0 ? floored(product(found)) : 0 };
  }
  const needsNoFit = deciding.every(([, choice]) => isStated(choice) || (choice?.recalled ?? 0) >= precision);
  if (!fit || needsNoFit) return verdictBy(rate, evidence.joint);

  const [confidence, least] = [documentConfidence(evidence, fit.weights), thresholdAt(precision, fit)];
  const names = [...new Set(deciding.map(([name]) => name))];
  if (confidence >= least) {
    const lenient = createRater(decoded, calibration, precision, LIKELY);
    const verdict = verdictBy((name, choice) => (names.includes(name) ? lenient : rate)(name, choice), confidence);
    if (verdict.status === "accepted") return verdict;
  }
  const verdict = verdictBy(rate, confidence);
  if (verdict.status === "review") return verdict;
  return { ...verdict, status: "review", warnings: [...verdict.warnings, inDoubt(names)] };
}
