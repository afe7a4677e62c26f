import { type AmountReading, amountReadings } from "./amount.ts";
import { weekdaysNamed } from "./calendar-names.ts";
import { type Conventions, localeConventions } from "./conventions.ts";
import { currenciesSigned, findCurrencies, parseCurrency } from "./currency.ts";
import { type DateReading, dateReadings } from "./date.ts";
import type { Document } from "./document.ts";
import { type Evidence, gatherEvidence } from "./evidence.ts";
import { type Clue, narrow } from "./narrow.ts";
import type { FieldType } from "./schema.ts";
import { withoutTime } from "./time-of-day.ts";
import { parseValue, valueKey } from "./value.ts";

export interface Settled {
  /** Null if the text has no reading, or several that nothing decides between. */
  value: string | null;
  /** Every reading of the text, `value` included. */
  readings: string[];
}

/** Gives the typed value of a cleaned text from the document. */
export type Settler = (type: FieldType, text: string) => Settled;

interface Question<T> {
  readings: T[];
  /** Evidence that is particular to the type, strongest first. */
  clues: (() => Clue<T>[])[];
  /** Too weak to settle a value, but enough to stop a country or language from settling it otherwise. */
  doubts?: Clue<T>[];
  fits(reading: T, conventions: Conventions): boolean;
}

/** Weekdays printed in the date or right beside it, a time apart. */
function weekdayClues(text: string, { lines }: Evidence): Clue<DateReading>[] {
  const beside = lines().flatMap((line) => {
    const at = line.indexOf(text);
    if (at < 0) return [];
    const [before, after] = [line.slice(Math.max(0, at - 40), at), line.slice(at + text.length, at + text.length + 40)];
    return [
      /(?<![-\p{L}])(\p{L}{3,}|\p{L}{2}(?=[.,]))[.,\s]*$/u.exec(withoutTime(before))?.[1],
      /^[(,\s]*(\p{L}{3,})(?![-:\p{L}])/u.exec(withoutTime(after))?.[1],
    ];
  });
  return [...(text.match(/\p{L}+/gu) ?? []), ...beside]
    .map((word) => weekdaysNamed(word ?? ""))
    .map(
      (days) =>
        ({ value }) =>
          days.includes(new Date(value).getUTCDay() || 7),
    );
}

/** A date's separators and the width of its year. */
const layout = (date: string) => date.replace(/\d{4}/, "Y").replace(/\d+/g, "n").replace(/\s/g, "");

const near = (a: DateReading, b: DateReading) =>
  a.order === b.order && Math.abs(Date.parse(a.value) - Date.parse(b.value)) < 400 * 86_400_000;

/** `6/1/2018 6:42:02 PM`: what tills all over the world print until their US settings are changed. */
const US_TIMESTAMP = /(?<!\d)(?!\d\d\/\d\d)[1-9]\d?\/[1-9]\d?\/\d{4},? [1-9]\d?:\d\d:\d\d [AP]M/;

function dateQuestion(text: string, evidence: Evidence): Question<DateReading> {
  const usual = dateReadings(text);
  // A code such as 06-07-24 is taken for a date only if that date would be close to this one.
  const numeric = evidence
    .dates()
    .filter((date) => !/\p{L}/u.test(date.text))
    .filter((date) => /\d{4}/.test(date.text) || date.readings.some((a) => usual.some((b) => near(a, b))));
  const alike = numeric.filter((date) => layout(date.text) === layout(text));
  const yearDayMonth = alike.some(({ readings }) => readings[0].order === "YDM");
  const sameOrder = (dates: typeof numeric) =>
    dates.map(
      (date): Clue<DateReading> =>
        ({ order }) =>
          dateReadings(date.text, yearDayMonth).some((other) => other.order === order),
    );
  const certain = evidence.dates().filter(({ readings }) => readings.length === 1);
  const usSettings = evidence.lines().some((line) => US_TIMESTAMP.exec(line)?.[0].startsWith(text));
  return {
    readings: dateReadings(text, yearDayMonth),
    clues: [
      () => weekdayClues(text, evidence),
      () => sameOrder(alike),
      () => [({ value }) => certain.some((date) => date.text !== text && date.readings[0].value === value)],
      () => [
        ({ value }) => evidence.lines().some((line) => line.replace(text, "").includes(value.replaceAll("-", ""))),
      ],
      () => sameOrder(numeric.filter((date) => layout(date.text).endsWith("Y"))),
    ],
    doubts: usSettings ? [({ order }) => order === "MDY"] : [],
    fits: ({ order }, { orders }) => orders.includes(order),
  };
}

const minorDigits = (currency: string) =>
  new Intl.NumberFormat("en", { style: "currency", currency }).resolvedOptions().maximumFractionDigits;

function amountQuestion(text: string, evidence: Evidence): Question<AmountReading> {
  const key = ({ value }: AmountReading) => valueKey("amount", value.replace("-", ""));
  const inWholeUnits = () => {
    const own = findCurrencies(text).map(currenciesSigned);
    const codes = (own.length > 0 ? own : evidence.currencies()).flat();
    return codes.length > 0 && codes.every((code) => code === "IDR" || minorDigits(code) === 0);
  };
  return {
    readings: amountReadings(text),
    clues: [
      () => [
        (reading) => !reading.value.includes(".") && evidence.amounts().some((other) => key(other) === key(reading)),
      ],
      () => (inWholeUnits() ? [({ value }) => !value.includes(".")] : []),
      () =>
        evidence.amounts().map(
          (other) =>
            ({ decimal }) =>
              decimal === other.decimal,
        ),
    ],
    fits: ({ decimal = "" }, { decimals }) => decimals.includes(decimal),
  };
}

function currencyQuestion(text: string, evidence: Evidence): Question<{ value: string }> {
  return {
    readings: parseCurrency(text).map((value) => ({ value })),
    clues: [
      () =>
        evidence.currencies().map(
          (codes) =>
            ({ value }) =>
              codes.includes(value),
        ),
    ],
    fits: ({ value }, { region }) => value.slice(0, 2) === region,
  };
}

/**
 * Reads values as `document` means them. An ambiguous one is settled by the document's other values, then by signs of
 * its country, then by its language, and last by `locale`, a BCP 47 tag.
 */
export function createSettler(document: Document, locale?: string): Settler {
  const evidence = gatherEvidence(document);
  const local = locale === undefined ? [] : [localeConventions(locale)];

  function answer<T extends { value: string }>(question: Question<T>, byLanguage: boolean): Settled {
    const { readings, clues, doubts = [], fits } = question;
    const writtenIn = (places: Conventions[]) => (reading: T) => places.some((place) => fits(reading, place));
    const origin = (places: Conventions[][]) => (places.length > 0 ? [...places.map(writtenIn), ...doubts] : []);
    const left = narrow(readings, [
      ...clues,
      () => origin(evidence.countries()),
      () => origin(byLanguage && evidence.language().length > 0 ? [evidence.language()] : []),
    ]);
    const [values, all] = [narrow(left, [() => [writtenIn(local)]]), readings].map((some) => [
      ...new Set(some.map(({ value }) => value)),
    ]);
    return { value: values.length === 1 ? values[0] : null, readings: all };
  }

  return (type, text) => {
    if (type === "date") return answer(dateQuestion(text, evidence), true);
    if (type === "amount") return answer(amountQuestion(text, evidence), true);
    // Many countries share a language and a sign but not a currency.
    if (type === "currency") return answer(currencyQuestion(text, evidence), false);
    const readings = parseValue(type, text);
    return { value: readings[0] ?? null, readings };
  };
}
