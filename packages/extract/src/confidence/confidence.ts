import { KieError } from "@kie/document";
import { applyLogistic } from "@kie/metrics";
import { type Choice, isAcceptable, isStated } from "../decoding/choice.ts";
import type { Calibration } from "../model/manifest.ts";

export const DEFAULT_PRECISION = 0.98;

/** What is believed of each shared feature before any data: chiefly, that models are too sure of themselves. */
export const PRIOR_WEIGHTS = [0, 1.2, -0.6, -0.5, -1];

/** The confidence that stands in for a word's own. On validation receipts, it accepts as precisely as OCR's own. */
export const UNRATED = 0.8;

export const clampedLogit = (probability: number, least: number) => {
  const clamped = Math.min(Math.max(probability, least), 0.9999);
  return Math.log(clamped / (1 - clamped));
};

/** The evidence on a choice, scaled so that one prior strength suits every weight. */
export function confidenceFeatures(
  name: string,
  choice: Choice,
  { fields, unrated = 1 }: Pick<Calibration, "fields" | "unrated">,
): number[] {
  const isCorroborated = choice.confirmed || choice.checksum || EVIDENCE.repeats.of(choice) > 0;
  const legibility = Math.min(choice.legibility, choice.mention.unrated && !isCorroborated ? unrated : 1);
  return [
    1,
    choice.fallback ? 0 : clampedLogit(choice.probability, 0.01) / 2,
    (clampedLogit(choice.rivalProbability, 0.01) - clampedLogit(0, 0.01)) / 3,
    5 * (1 - legibility),
    Number(choice.fallback),
    ...fields.map((field) => Number(field === name)),
  ];
}

/** Evidence whose weights are stored by name, so that a calibration that lacks one stays as it was fitted. */
export const EVIDENCE: Record<string, { prior: number; of(choice: Choice): number }> = {
  arithmetic: { prior: 2, of: ({ confirmed }) => Number(confirmed) },
  checksum: { prior: 2, of: ({ checksum }) => Number(checksum === true) },
  repeats: {
    prior: 0.3,
    of: ({ places }) => Math.min(2, places.slice(1).filter(({ probability }) => probability >= 0.5).length),
  },
  confusable: { prior: -2, of: ({ mention }) => Number(mention.confusable === true) },
  noise: {
    prior: -1,
    of: ({ mention, confirmed, checksum }) => (confirmed || checksum ? 0 : (mention.noise ?? 0)),
  },
  scanned: {
    prior: -0.5,
    of: ({ mention, confirmed, checksum }) => Number(mention.isScanned === true && !confirmed && !checksum),
  },
  // In a file's own text only the model can err, so its certainty counts for more.
  exact: {
    prior: 0,
    of: ({ mention, probability, source }) =>
      mention.isScanned || source ? 0 : Math.max(0, clampedLogit(probability, 0.01)) / 2,
  },
  // Without this, values that are never accepted would teach doubt of those that may be.
  barred: {
    prior: -0.5,
    of: (choice) => Number(!isAcceptable({ ...choice, forcesReview: false }) || choice.isGuess === true),
  },
  legalForm: { prior: 0.7, of: ({ hasLegalForm }) => Number(hasLegalForm === true) },
  echoed: { prior: 0.7, of: ({ isEchoed, mention }) => Number(isEchoed === true && mention.isScanned === true) },
  domain: { prior: 0.7, of: ({ hasDomain }) => Number(hasDomain === true) },
  derived: { prior: -0.5, of: ({ derivation }) => Number(derivation !== undefined) },
};

/** With no calibration, it is the model's own probability, with its odds raised where arithmetic confirms it. */
function valueConfidence(name: string, choice: Choice, calibration?: Calibration | null): number {
  const { probability, confirmed, source } = choice;
  if (isStated({ source })) return probability;
  if (!calibration) {
    const gain = Math.exp(EVIDENCE.arithmetic.prior);
    return confirmed ? (gain * probability) / (gain * probability + 1 - probability) : probability;
  }
  const { weights, evidence = {} } = calibration;
  const named = Object.entries(EVIDENCE);
  return applyLogistic(
    [...weights, ...named.map(([key]) => evidence[key] ?? 0)],
    [...confidenceFeatures(name, choice, calibration), ...named.map(([, { of }]) => of(choice))],
  );
}

/**
 * That of the value, of what settled it and, for a `verbatim` field, of its text. Models are too sure of the text too,
 * so its odds are tempered.
 */
export function confidenceOf(name: string, choice: Choice, calibration?: Calibration | null): number {
  const { sameText = 1, mention, recalled = 0 } = choice;
  return Math.max(
    recalled,
    ((mention.certainty ?? 1) * valueConfidence(name, choice, calibration)) /
      (1 + Math.sqrt((1 - sameText) / sameText)),
  );
}

/** Whether validation, arithmetic or a checksum gives grounds to trust a choice's confidence. */
export function isProven(name: string, { confirmed, checksum }: Choice, calibration?: Calibration | null): boolean {
  return confirmed || checksum === true || !calibration?.unproven?.includes(name);
}

export function checkPrecision(precision: number): void {
  if (precision > 0 && precision <= 1) return;
  throw new KieError("bad-precision", "the precision must be a number above 0 and at most 1, such as 0.98.");
}

/** The least confidence that is accepted. `Infinity` if validation didn't show that precision. */
export function thresholdAt(precision: number, calibration?: Pick<Calibration, "thresholds"> | null): number {
  checkPrecision(precision);
  return calibration?.thresholds.find((threshold) => threshold.precision >= precision)?.confidence ?? Infinity;
}
