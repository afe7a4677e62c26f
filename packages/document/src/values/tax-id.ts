import { findIdentifier } from "./identifier.ts";

/** What VAT IDs start with. `EU` is that of a seller from outside it, and `XI` Northern Ireland's. */
const COUNTRY = "AT|BE|BG|CHE|CY|CZ|DE|DK|EE|EL|ES|EU|FI|FR|GB|HR|HU|IE|IT|LT|LU|LV|MT|NL|PL|PT|RO|SE|SI|SK|XI";
/** Swiss and Norwegian numbers may end with the tax's name. */
const SUFFIX = /(?<=\d)(?:MWST|TVA|IVA|MVA)$/;
/** The letters that may stand apart before the digits: `ES B`, `ATU`, `B`. */
const PREFIX = new RegExp(`(?<![\\p{L}\\d])(?:(?:${COUNTRY})[ .:-]{0,2}[A-Z]{0,2}|[A-HJP-SUVW])[ .:-]{0,2}$`, "u");
/** A caption that is glued to a country and its digits: `UIDATU123`. */
const GLUED = new RegExp(`^.{2,}?(?=(?:ATU|${COUNTRY})-?\\d[\\d. ]{7})`);
/** Longer text is no ID, and isn't searched. */
const MAX_LENGTH = 200;

const compact = (text: string): string => text.replace(/[^\p{L}\d&]/gu, "").toUpperCase();

/** A tax ID as printed, less its caption and the words after it. */
export function findTaxId(printed: string): string | undefined {
  if (printed.length > MAX_LENGTH) return undefined;
  const words = printed.split(" ");
  const [first, last] = [words.findIndex((word) => /\d/.test(word)), words.findLastIndex((word) => /\d/.test(word))];
  if (first < 0) return undefined;
  const ending = /^(?:MWST|MwSt|TVA|IVA|MVA|-?[A-Z]{1,2})[.,]?$/.test(words[last + 1] ?? "") ? 2 : 1;
  const number = findIdentifier(words.slice(first, last + ending).join(" ")).replace(GLUED, "");
  const before = printed.slice(0, Math.max(0, printed.indexOf(number)));
  // `NO` is more often "number" than Norway.
  const prefix = (/MVA$/.test(number) ? /\bNO ?$/ : PREFIX).exec(before)?.[0] ?? "";
  return /^\p{L}{2}/u.test(number) ? number : prefix + number;
}

/** In capitals, with no spaces or punctuation. */
export const parseTaxId = (text: string): string[] => [compact(findTaxId(text) ?? "")].filter(Boolean);

export const taxIdKey = (value: string): string => compact(value).replace(SUFFIX, "");
