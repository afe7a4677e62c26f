import { cellsOf, compactIban, isValidIban } from "@kie/document";
import type { Case } from "../../decoding/decoded.ts";
import { likely, type Remark } from "./notices.ts";

const LIKELY = 0.5;

/** An account that is no IBAN is not accepted if another competes with it, or if it may be the buyer's or a new one. */
export function checkLocalAccount({ document, schema, fields }: Case, notices: Remark[]): void {
  const name = schema.payment?.localAccount ?? "";
  const account = fields.get(name);
  if (!account || account.source) return;
  const { page, words, value } = account.mention;
  if (isValidIban(compactIban(value ?? ""))) {
    fields.delete(name);
    return;
  }
  const around = cellsOf(document.pages[page].words)
    .filter((cell) => cell.words.some((word) => words.includes(word)))
    .flatMap((cell) => [cell, cell.left, cell.above].flatMap((one) => one?.words ?? []));
  const about = notices.filter((notice) => notice.words.some((word) => around.includes(word)));
  const isApart = (other: typeof words) => !other.some((word) => words.includes(word));
  account.forcesReview ||=
    account.rivals.some(({ probability, mention }) => probability >= LIKELY && isApart(mention.words)) ||
    likely(about, "payer-account", "collected") !== undefined ||
    likely(notices, "account-changed") !== undefined;
}
