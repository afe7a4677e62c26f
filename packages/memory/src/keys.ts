import { fold, valueKey } from "@kie/document";
import { distance } from "fastest-levenshtein";

/** Letters and digits alone, folded. */
export const compact = (text: string): string => fold(text).replace(/[^\p{L}\d]/gu, "");

/** 1 for equal texts, and 0 for those that share nothing. */
export const similarity = (a: string, b: string): number =>
  a === b ? 1 : 1 - distance(a, b) / Math.max(a.length, b.length);

/** What tells a party from others, with what all spellings of such a value share. */
export const KEYS = {
  name: (text: string): string => valueKey("name", text),
  /** At home it is often printed without its country, and a spreadsheet drops the zeros in front. */
  taxId: (text: string): string => compact(text).replace(/^(?:che|[a-z]{2})?0*|(?:mwst|tva|iva|mva)$/g, ""),
  account: (text: string): string => compact(text).replace(/^0+/, ""),
};

export type Trait = keyof typeof KEYS;

export const TRAITS = Object.keys(KEYS) as Trait[];

/** Whether two accounts are one. An IBAN holds the bank's code and the number, which may be printed in either order. */
export function isSameAccount(a: string, b: string): boolean {
  const isIban = (text: string): boolean => /^[a-z]{2}\d\d.{11}/.test(compact(text));
  const partsOf = (text: string): string[] => text.split(/[/-]/).map(KEYS.account);
  const [iban, local] = isIban(a) ? [a, b] : [b, a];
  if (KEYS.account(a) === KEYS.account(b)) return true;
  if (!isIban(iban) || isIban(local) || KEYS.account(local).length < 6) return false;
  return partsOf(local).every((part) => compact(iban).slice(4).includes(part));
}
