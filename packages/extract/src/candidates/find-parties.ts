import {
  type Candidate,
  type Document,
  findValidIbans,
  type Parties,
  pageText,
  parseValue,
  type Schema,
} from "@kie/document";
import { checkTaxId } from "./check-tax-id.ts";

const LIKELY = 0.5;

/** The words that the model takes for each party's name, and where the issuer is registered, if the schema has two parties. */
export function findParties(
  { pages }: Document,
  candidates: readonly Candidate[],
  { payment }: Schema,
): Parties | undefined {
  if (payment?.payer === undefined) return undefined;
  const spansOf = (name?: string) =>
    candidates
      .filter(({ field, probability }) => field === name && probability >= LIKELY)
      .map(({ page, start, end }) => pages[page].words.slice(start, end));
  const textsOf = (name?: string) => spansOf(name).map((words) => pageText({ words }));
  const registered = [
    ...textsOf(payment.taxId).flatMap((text) => parseValue("taxId", text).flatMap((id) => checkTaxId(id) || [])),
    ...textsOf(payment.account).flatMap((text) => findValidIbans(text).map((iban) => iban.slice(0, 2))),
  ];
  return {
    issuer: spansOf(payment.payee).flat(),
    buyer: spansOf(payment.payer).flat(),
    registered: [...new Set(registered)],
  };
}
