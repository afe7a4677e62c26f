import { parseDate } from "./date.ts";

const NUMBER_SIGN = /^(?:(?:n ?[°º]\.?|№|#|č\.|(?:no|nr)(?:\.|(?=[\s:#])))[\s:]*|:\s*)+/i;
/** Words up to a colon or a number sign: `VAT:`, `Invoice#`, `Rechnungsnr.`, `Ref.`. */
const LABEL =
  /^\D*(?:[:#№]|n ?[°º]|nr\.|(?<!\p{L})(?:no|num|núm|ref|réf|č|čís)\.|^n[.'’"*](?= ?\d))[\s.:]*(?=.*[\p{L}\d])/iu;

export const withoutNumberSign = (text: string): string => text.trim().replace(NUMBER_SIGN, "");

/** An identifier as printed, less any label, and the brackets, quotes and punctuation of the sentence around it. */
export function findIdentifier(printed: string): string {
  const words = printed.split(" ");
  const isMark = (word: string) => !/[\p{L}\d+*]/u.test(word);
  const text = words
    .slice(
      Math.max(
        0,
        words.findIndex((word) => !isMark(word)),
      ),
      words.findLastIndex((word) => !isMark(word)) + 1,
    )
    .join(" ");
  const bare = withoutNumberSign(text.replace(LABEL, ""))
    .replace(/^(?:["“„«;,_•—^~|]+|\*(?!\*)) ?/, "")
    .replace(/[_•^~|][_•^~|-]{0,8}$/, "")
    .replace(/(?<![\s.,;:!?"”“»/])[\s.,;:!?"”“»/]+$/, "");
  return bare.replace(/^\(([^()]*)\)?$|^([^()]*)\)$/, "$1$2").trim();
}

const DATE = String.raw`(?<date>\d\d?(?<mark>[./-])\d\d?\k<mark>(?:(?:19|20)\d\d|\d\d)|(?:19|20)\d\d(?<iso>[./-])\d\d\k<iso>\d\d)`;
const JOINT = String.raw`(?<joint> ?[/|,_-] ?| \p{L}{2,5}\.? | )`;
const DATED = [`^(?<number>.*?\\d\\w*)${JOINT}${DATE}$`, `^${DATE}${JOINT}(?<number>\\w.*\\d.*)$`].map(
  (source) => new RegExp(source, "u"),
);

/**
 * A number and a date that are printed as one, as in `90417726/12.05.2026`. In `FV 7/12/05/2026` one mark runs through
 * it all, so that is a number.
 */
export function splitDated(text: string): { number: string; date: string } | undefined {
  const { number, date, joint, mark, iso } = DATED.map((shape) => shape.exec(text)?.groups).find(Boolean) ?? {};
  return number &&
    joint !== (mark ?? iso) &&
    parseDate(date).length > 0 &&
    !(/\D/.test(number) && parseDate(number).length > 0)
    ? { number, date }
    : undefined;
}
