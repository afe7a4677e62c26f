import { allFields } from "@kie/document";
import { applyLogistic } from "@kie/metrics";
import { choicesOf } from "../decoding/arithmetic/scope.ts";
import type { Choice } from "../decoding/choice.ts";
import type { Case } from "../decoding/decoded.ts";
import { clampedLogit } from "./confidence.ts";

/** What speaks for a whole document. */
export interface DocumentEvidence {
  /** The product of the confidences of the values that are acted on. */
  joint: number;
  /** A check holds it back, or bars one of those values. */
  isHeld: boolean;
  /** How little the page shows that it is still to be paid, from 0 to about 1. */
  unasked: number;
}

/** Few features, each with what is believed of it before any data, since documents are few where values are many. */
export const DOCUMENT_FEATURES: Record<string, { prior: number; of(evidence: DocumentEvidence): number }> = {
  // Errors come together, so the product is too low.
  bias: { prior: 0.5, of: () => 1 },
  joint: { prior: 2, of: ({ joint }) => clampedLogit(joint, 0.01) / 2 },
  // Held documents have a line of their own, which keeps them from bending the fit for those that may be accepted.
  held: { prior: -1, of: ({ isHeld }) => Number(isHeld) },
  heldJoint: { prior: -0.5, of: ({ joint, isHeld }) => (isHeld ? clampedLogit(joint, 0.01) / 2 : 0) },
  unasked: { prior: -0.5, of: ({ unasked }) => unasked },
};

/** The probability that a document is harmless. A weight that is missing is 0. */
export function documentConfidence(evidence: DocumentEvidence, weights: Record<string, number>): number {
  const features = Object.entries(DOCUMENT_FEATURES);
  return applyLogistic(
    features.map(([name]) => weights[name] ?? 0),
    features.map(([, { of }]) => of(evidence)),
  );
}

/** The values that are acted on, by name: the required ones, and an amount that takes another's place. */
export function decidingValues(decoded: Case): [string, Choice | undefined][] {
  const sizeOf = (name: string) => Math.abs(Number(decoded.fields.get(name)?.mention.value));
  return Object.entries(allFields(decoded.schema)).flatMap(([name, { required, hidden, replaces }]) => {
    const choices = choicesOf(decoded, name);
    const isReplacing = replaces !== undefined && choices.length > 0 && sizeOf(name) !== sizeOf(replaces);
    if (hidden || !(required || isReplacing)) return [];
    return (choices.length > 0 ? choices : [undefined]).map((choice): [string, Choice | undefined] => [name, choice]);
  });
}

/** A status of `due` that nothing on the page states has a probability of 0.75, which counts as 1. */
export function unaskedOf({ schema, fields }: Case): number {
  const status = fields.get(schema.payment?.status ?? "");
  return status?.mention.value === "due" ? 4 * (1 - status.probability) : 0;
}
