import { LANGUAGES } from "../locales/languages.ts";
import { once } from "../once.ts";
import { fold } from "../text/fold.ts";

type Unit = "month" | "weekday";
type Form = Intl.DateTimeFormatOptions;

const usualForms = (unit: Unit): Form[] => [{ [unit]: "long" }, { [unit]: "short" }];
/** Beside a day a month's name may be inflected, as `marca` is. */
const WHOLE_FORMS: Record<Unit, Form[]> = {
  month: [{ month: "long" }, { month: "long", day: "numeric" }, { month: "short", day: "numeric" }],
  weekday: [{ weekday: "long" }],
};

/** Maps every name, its usual abbreviation and each of its prefixes from three letters up to what it may stand for. */
function nameTable(unit: Unit, dates: Map<number, Date>): Map<string, Set<number>> {
  const table = new Map<string, Set<number>>();
  for (const { code, calendars = [], wholeNames } of LANGUAGES) {
    const formats = [code, ...calendars].flatMap((locale) =>
      (wholeNames ? WHOLE_FORMS[unit] : usualForms(unit)).map(
        (form) => new Intl.DateTimeFormat(locale, { ...form, timeZone: "UTC" }),
      ),
    );
    for (const format of formats) {
      for (const [number, date] of dates) {
        const name = fold(format.format(date)).match(/\p{L}+/u)?.[0] ?? "";
        for (
          let length = wholeNames ? name.length : Math.min(3, name.length);
          name && length <= name.length;
          length++
        ) {
          const prefix = name.slice(0, length);
          table.set(prefix, (table.get(prefix) ?? new Set<number>()).add(number));
        }
      }
    }
  }
  return table;
}

const numbered = (length: number, date: (number: number) => number) =>
  new Map(Array.from({ length }, (_, index) => [index + 1, new Date(date(index + 1))]));

const months = once(() => {
  const table = nameTable(
    "month",
    numbered(12, (month) => Date.UTC(2024, month - 1)),
  );
  for (const [name, month] of LANGUAGES.flatMap(({ months = {} }) => Object.entries(months)))
    table.set(name, new Set([month]));
  return table;
});
// 1 January 2024 was a Monday.
const weekdays = once(() =>
  nameTable(
    "weekday",
    numbered(7, (day) => Date.UTC(2024, 0, day)),
  ),
);

/** The months, from 1, that a word may name. */
export const monthsNamed = (word: string): number[] => [...(months().get(fold(word)) ?? [])];

/** The days of the week, from 1 for Monday, that a word may name. */
export const weekdaysNamed = (word: string): number[] => [...(weekdays().get(fold(word)) ?? [])];
