import { COUNTRIES, type DateOrder } from "../locales/countries.ts";
import { phrasesOf } from "../locales/languages.ts";
import { fold } from "../text/fold.ts";
import { monthsNamed, weekdaysNamed } from "./calendar-names.ts";
import { cutsNumber } from "./cuts-number.ts";
import { digitLike } from "./lookalikes.ts";
import { withoutTime } from "./time-of-day.ts";

export interface DateReading {
  value: string;
  order: DateOrder;
  /** Set if the year is counted in a calendar that is this many years ahead. */
  era?: number;
}

/** Longer text is no date, and isn't searched. */
const MAX_LENGTH = 200;
const FILLER = new RegExp(`^(${phrasesOf("dateFillers")}|[年月日])$`);
/** The countries that have a calendar of their own, with the years that it is ahead. */
export const ERAS = new Map(
  Object.entries(COUNTRIES).flatMap(([region, { era }]) => (era ? [[region, era] as const] : [])),
);
/** Polish closes a date with its word for "year". */
const YEAR_WORD = /(?<=\d{4}) ?(?:r|roku|R(?=\.))\.?[,;]?$/;
const NUMERIC = /(?<!\d|\b[A-Z]{1,2})(?:\d{4}|\d\d?)( ?[-/.] ?)\d\d?\1(?:\d{4}|\d\d?)(?!\d)/g;
const SPELT = [
  /(?<!\d)\d{4}\. ?\p{L}{3,}\.? \d\d?(?=\.(?!\d))/gu,
  /(?<!\d)\d\d?(?:ste|de|st|nd|rd|th|er|ro|[º°])?[-/. ]{0,2}(?:(?:de|of) )?\p{L}{3,}[-/.,' ]{0,3}(?:del? (?:[12]\.\d{3}|\d{4}|\d\d)|\d{4}|\d\d)(?!\d)/giu,
  /(?<!\p{L})\p{L}{3,}[-/. ]{0,2}\d\d?(?:st|nd|rd|th)?[-/.,' ]{1,3}(?:\d{4}|\d\d)(?!\d)/giu,
];

/** Whether a digit touches what may be misread digits, as in `1O`, which must not be passed over as small words. */
function hasMisreadDigit(text: string): boolean {
  const touching = text.match(/(?<=\d)[\p{L}|]+|[\p{L}|]+(?=\d)/gu) ?? [];
  return touching.some((word) => [...word].every(digitLike) && monthsNamed(word).length === 0);
}

/** The numbers and names of a date, without its time, weekday and small words. */
function dateParts(text: string): string[] {
  if (text.length > MAX_LENGTH || /\p{Sc}|%/u.test(text)) return [];
  // Folding would turn the ordinal sign of `1º` into an `o`.
  const bare = fold(withoutTime(text).replaceAll("º", " ").replace(YEAR_WORD, "")).replace(
    /(?<=\bdel? [12])\.(?=\d{3}\b)/,
    "",
  );
  if (hasMisreadDigit(bare)) return [];
  const parts = (bare.match(/\d+|\p{L}+/gu) ?? []).filter((part) => !FILLER.test(part));
  // `mar` is Tuesday as well as March, so it is a weekday only when there is a part to spare.
  const spare = parts.findIndex(
    (part) => /\D/.test(part) && weekdaysNamed(part).length > 0 && (parts.length > 3 || monthsNamed(part).length === 0),
  );
  return parts.filter((_, index) => index !== spare);
}

function readInOrder(parts: string[], order: DateOrder, era = 0): DateReading[] {
  const [year, month, day] = [..."YMD"].map((unit) => parts[order.indexOf(unit)]);
  if (!/^(\d\d){1,2}$/.test(year) || !/^\d\d?$/.test(day)) return [];
  const century = year.length === 4 ? 0 : era ? Math.floor((2000 + era) / 100) * 100 : Number(year) < 50 ? 2000 : 1900;
  const fullYear = century + Number(year) - era;
  if (fullYear < (era ? 2000 : 1900) || fullYear >= (era ? 2050 : 2100)) return [];
  return (/^\d\d?$/.test(month) ? [Number(month)] : monthsNamed(month)).flatMap((number) => {
    const date = new Date(Date.UTC(fullYear, number - 1, Number(day)));
    return date.getUTCMonth() === number - 1
      ? [{ value: date.toISOString().slice(0, 10), order, ...(era && { era }) }]
      : [];
  });
}

/** Cuts a date that has no separators. */
function cut(digits: string, order: DateOrder): string[] {
  const year = digits.length - 4;
  const [first, second] = order[0] === "Y" ? [year, year + 2] : [2, 4];
  return [digits.slice(0, first), digits.slice(first, second), digits.slice(second)];
}

/**
 * Year-day-month, and a short year before a month's name, are so rare that they are read only when nothing else fits.
 *
 * @param yearDayMonth whether the document is known to write year-day-month
 * @param eras the calendars besides the common one that a short year may be counted in. A full year shows its own
 */
export function dateReadings(text: string, yearDayMonth = false, eras: number[] = []): DateReading[] {
  const parts = dateParts(text);
  const compact = parts.length === 1 && /^(\d{6}|\d{8})$/.test(parts[0]);
  if (!compact && parts.length !== 3) return [];
  const read = (...orders: DateOrder[]) =>
    orders.flatMap((order) => {
      const own = compact ? cut(parts[0], order) : parts;
      const isInFull = !compact && own[order.indexOf("Y")].length === 4;
      return [0, ...(isInFull ? ERAS.values() : eras)].flatMap((era) => readInOrder(own, order, era));
    });
  const spelt = parts.some((part) => /\D/.test(part));
  const usual = spelt ? read("DMY", "MDY") : read("DMY", "MDY", "YMD");
  const rare = spelt ? read("YMD") : parts[0].length === 4 ? read("YDM") : [];
  return usual.length === 0 || (yearDayMonth && !spelt) ? [...usual, ...rare] : usual;
}

/** Every day that a printed date may mean, in ISO form: one for `18 déc. 20`, two for `03/04/2026`, none with no year. */
export function parseDate(text: string): string[] {
  return [...new Set(dateReadings(text).map(({ value }) => value))];
}

/** Whether the text is a date that lacks its year or its day, such as `March 31` or `31/03`. */
export function isPartialDate(text: string): boolean {
  const parts = dateParts(text);
  if (parts.length !== 2 || !/[/\p{L}]|\d\.\d+\./u.test(text)) return false;
  const padded = [
    [...parts, "2024"],
    ["1", ...parts],
  ];
  return padded.some((whole) => readInOrder(whole, "DMY").length + readInOrder(whole, "MDY").length > 0);
}

/** The dates that stand in a text, as printed. */
export function findDates(printed: string): string[] {
  const text = withoutTime(printed);
  return [NUMERIC, ...SPELT]
    .flatMap((shape) => [...text.matchAll(shape)])
    .filter(
      ({ 0: date, index }) => dateReadings(date).length > 0 && !cutsNumber(text, index, index + date.length, parseDate),
    )
    .map(([date]) => date);
}

/** The one date in a text, as printed, less any label or time. */
export function findDate(text: string): string | undefined {
  const bare = withoutTime(text)
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^\D*:/, "")
    .replace(/^(?:(?!\|\d)[^\p{L}\d])+|(?<=\p{L}|\d(?!\|))[^\p{L}\d]+$/gu, "");
  if (parseDate(bare).length > 0) return bare;
  const found = new Set(findDates(text));
  return found.size === 1 ? [...found][0] : isPartialDate(bare) ? bare : undefined;
}

/** A date's separators and the width of its year: `n/n/Y` or `n-n-n`. */
export function dateLayout(date: string): string {
  return date.replace(/\d{4}/, "Y").replace(/\d+/g, "n").replace(/\s/g, "");
}
