import { fitLogistic } from "@kie/metrics";
import type { Calibration } from "../model/manifest.ts";
import { DOCUMENT_FEATURES, type DocumentEvidence, documentConfidence } from "./document-evidence.ts";
import { thresholdsBy } from "./fit-confidence.ts";

/** Fewer labelled documents than this show nothing about whole ones. */
export const MIN_DOCUMENTS = 50;
const PRIOR_STRENGTH = 2;

/** Fits the confidence of whole documents, and its thresholds. Undefined if there are too few. */
export function fitDocument(trials: { evidence: DocumentEvidence; right: boolean }[]): Calibration["document"] {
  if (trials.length < MIN_DOCUMENTS) return undefined;
  const features = Object.entries(DOCUMENT_FEATURES);
  const fitted = fitLogistic(
    trials.map(({ evidence, right }) => ({ features: features.map(([, { of }]) => of(evidence)), right })),
    { prior: features.map(([, { prior }]) => prior), strength: PRIOR_STRENGTH },
  );
  const weights = Object.fromEntries(features.map(([name], index) => [name, fitted[index]]));
  const ranked = trials
    .filter(({ evidence }) => !evidence.isHeld)
    .map(({ evidence, right }) => ({ confidence: documentConfidence(evidence, weights), right }))
    .sort((a, b) => b.confidence - a.confidence);

  /** One document moves the precision of fifty by two points, so each counts half by its outcome and half by the fit. */
  function leastFor(precision: number): number {
    let [least, rights] = [Infinity, 0];
    for (const [index, { confidence, right }] of ranked.entries()) {
      rights += (confidence + Number(right)) / 2;
      if (rights >= precision * (index + 1)) least = confidence;
    }
    return least;
  }
  return { weights, thresholds: thresholdsBy(leastFor) };
}
