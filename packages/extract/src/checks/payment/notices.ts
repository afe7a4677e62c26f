import { type Label, type Notice, readNotices } from "@kie/notices";
import { sizesIn } from "../../candidates/printed-numbers.ts";
import type { Case } from "../../decoding/decoded.ts";
import { wordsOfEarlierBills } from "./earlier-bills.ts";

/** A notice, set beside the document's values. */
export interface Remark extends Notice {
  /** What it names: no amount, only zeros, the total, or only other amounts. */
  names: "no-amount" | "zero" | "total" | "other";
}

/** A notice with the probability of the labels that were asked for. */
export type Sign = Remark & { probability: number };

/** Under this, a notice is no reason to hold a document. */
export const MIN_NOTICE = 0.5;

const AMOUNT =
  /(?<![\d.,/]|\d-)\d{1,3}(?:[ .,'’]?\d{3})*[.,]\d\d(?![\d/]|[.,-]\d| ?%)|(?<=\p{Sc} ?)\d[\d.,]*\d?|\d[\d.,]*(?= ?\p{Sc})/gu;

export function namedBy({ text }: Notice, total: number): Remark["names"] {
  const sizes = (text.match(AMOUNT) ?? []).flatMap(sizesIn);
  // A space may part a count from an amount, as well as thousands.
  const isTotal = (size: number) =>
    size === total || (size > 1000 && size.toFixed(2).endsWith(total.toFixed(2)) && /\d \d/.test(text));
  return sizes.length === 0 ? "no-amount" : sizes.some(isTotal) ? "total" : sizes.some(Boolean) ? "other" : "zero";
}

/** What the document says of itself, if its schema has a `payment`. What is sold is no notice: a draft is a beer too. */
export function gatherNotices({ document, schema, fields, groups, xml }: Case): Remark[] {
  if (!schema.payment) return [];
  const total = Math.abs(Number(fields.get(schema.payment.total)?.mention.value));
  const sold = [...groups.values()].flat().filter((record) => record.size > 2);
  const goods = new Set(sold.flatMap((record) => [...record.values()].flatMap(({ mention }) => mention.words)));
  const notices = readNotices({ pages: document.pages, eInvoice: xml });
  const number = fields.get(schema.document?.identifiedBy[0] ?? "")?.mention.value ?? undefined;
  const earlier = new Set(
    document.pages.flatMap((sheet, page) => {
      const own = notices.filter((notice) => notice.page === page);
      const headings = own.filter(({ meaning }) => meaning["earlier-bills"] >= MIN_NOTICE);
      return own.length > 0 ? wordsOfEarlierBills(sheet, headings, number) : [];
    }),
  );
  return notices
    .filter(({ words }) => !words.some((word) => earlier.has(word)))
    .filter(({ words }) => !words.every((word) => goods.has(word)))
    .map((notice) => ({ ...notice, names: namedBy(notice, total) }));
}

/** The notices that may have one of these labels, likeliest first. */
export function signsOf(notices: Remark[], ...labels: Label[]): Sign[] {
  return notices
    .map((notice) => ({ ...notice, probability: labels.reduce((sum, label) => sum + notice.meaning[label], 0) }))
    .sort((a, b) => b.probability - a.probability);
}

/** The likeliest such notice, if it is likely enough to act on. */
export const likely = (notices: Remark[], ...labels: Label[]): Sign | undefined =>
  signsOf(notices, ...labels).find(({ probability }) => probability >= MIN_NOTICE);

export const quoted = ({ text }: Notice): string => JSON.stringify(text.replaceAll("\t", " ").slice(0, 200));
