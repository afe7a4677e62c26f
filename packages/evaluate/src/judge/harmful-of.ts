import { allFields, type Schema, sameValue } from "@kie/document";
import type { Judged } from "./outcomes-of.ts";

/** Whether the rule for paying, which takes the amount due or else the total, would send another sum than it should. */
function isMispaid(outcomes: readonly Judged[], { payment }: Schema): boolean {
  const [total, due, status] = [payment?.total, payment?.due, payment?.status].map((name) =>
    outcomes.find(({ field }) => field === name),
  );
  if (status?.label && status.guess && (status.label === "due") !== (status.guess.value === "due")) return true;
  if (!due || due.right) return false;
  const [owed, sent] = [due.label ?? total?.label, (due.guess ?? total?.guess)?.value];
  return owed !== undefined && owed !== null && sent !== undefined && !sameValue("amount", owed, sent ?? "");
}

/**
 * The documents that would do harm if they were accepted: a required value is wrong, or the sum to pay, or an accepted
 * account to pay it into.
 */
export function harmfulOf(outcomes: readonly Judged[], schema: Schema): Set<number> {
  const fields = allFields(schema);
  const accounts = [schema.payment?.account, schema.payment?.localAccount];
  const isHarmful = ({ field, right, guess }: Judged) =>
    !right && (fields[field]?.required || (accounts.includes(field) && guess?.status === "accepted"));
  const byDocument = new Map<number, Judged[]>();
  for (const outcome of outcomes) {
    if (!byDocument.get(outcome.document)?.push(outcome)) byDocument.set(outcome.document, [outcome]);
  }
  return new Set(
    [...byDocument].filter(([, own]) => own.some(isHarmful) || isMispaid(own, schema)).map(([document]) => document),
  );
}
