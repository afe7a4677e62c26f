import { unprinted } from "../candidates/mention.ts";
import { type Choice, choose } from "../decoding/choice.ts";
import type { Case, Finding } from "../decoding/decoded.ts";
import type { Source } from "../result/result.ts";

/** The confidence of a value that an issuer's known documents or the list of parties settle. */
export const SETTLED = 0.998;
/** That of one which they only propose. */
const PROPOSED = 0.7;

/**
 * Gives a field a value that is constant for the issuer. It keeps its place on the page, if it has one.
 *
 * @param printed the choice that reads as this value, or as a spelling of it
 */
export function setConstant(
  { fields, schema }: Case,
  name: string,
  value: string,
  { source, isSure, printed }: { source: Source; isSure: boolean; printed?: Choice },
): void {
  const read = fields.get(name);
  const { page, start, end, words, text } = printed?.mention ?? unprinted(name, value);
  const mention = { ...unprinted(name, value), page, start, end, words, text };
  const isAsRead = printed?.mention.value === value && printed.source !== "derived";
  const pool = { probability: isSure ? SETTLED : PROPOSED, mention, places: printed?.places ?? [] };
  fields.set(name, {
    ...choose(schema.fields[name], { ...pool, source: isAsRead ? printed.source : source }),
    rivals: read ? [read, ...read.rivals].filter((other) => other.mention.value !== value) : [],
    recalled: isSure ? SETTLED : undefined,
    forcesReview: !isSure,
  });
}

/** Sends a value to review because the known documents, or the list of parties, suggest another. */
export function disagree(
  { fields, findings }: Case,
  name: string,
  message: string,
  holds: Finding["holds"] = false,
): void {
  const choice = fields.get(name);
  if (choice) Object.assign(choice, { forcesReview: true, recalled: undefined });
  const code = "memory-disagrees";
  if (findings.some((other) => other.code === code && other.fields?.[0] === name)) return;
  findings.push({ code, message, holds, fields: [name] });
}
