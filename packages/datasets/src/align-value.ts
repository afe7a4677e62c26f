import {
  cleanText,
  type Field,
  type FieldType,
  type Page,
  pageText,
  parseValue,
  type Span,
  valueKey,
  type Word,
} from "@kie/document";
import { isUnbroken } from "./amount-matches.ts";
import { closestMatches, LETTER_COST, type Match } from "./closest-matches.ts";
import { isTyped } from "./is-typed.ts";
import { typedMatcher } from "./typed-matcher.ts";

interface Occurrence extends Match {
  page: number;
  words: Word[];
  text: string;
}

/** How far the print may differ from a value, given the cost of missing all of it. */
const BUDGETS: Record<FieldType, (weight: number) => number> = {
  text: (weight) => weight * 0.25,
  identifier: (weight) => Math.max(weight * 0.1, Math.min(weight * 0.25, LETTER_COST - 1)),
  amount: (weight) => Math.min(weight * 0.25, LETTER_COST - 1),
  date: () => LETTER_COST - 1,
  currency: () => 0,
  iban: (weight) => weight * 0.1,
  choice: () => 0,
};

/** Every best place where a value stands, in reading order. Empty if it isn't found. */
export function alignValue(pages: Page[], value: string | number, field: Field): Omit<Span, "field">[] {
  const wanted = String(value).trim();
  if (!wanted) return [];
  const search = (find: (words: Word[]) => Match[]): Occurrence[] =>
    pages.flatMap(({ words }, page) =>
      find(words).map((match) => {
        const taken = match.runs.flatMap(({ start, end }) => words.slice(start, end));
        return { ...match, page, words: taken, text: pageText({ words: taken }) };
      }),
    );
  const { type } = field;
  // A number loses its zero cents in JSON, but not in print.
  const spelt =
    typeof value === "number" && type === "amount" && Number(value.toFixed(2)) === value ? value.toFixed(2) : wanted;
  const close = search((words) => closestMatches(words, spelt, { budget: BUDGETS[type], skip: type === "text" }));

  const isExact = ({ runs, text }: Occurrence): boolean => runs.length === 1 && cleanText(field, text) === wanted;

  let found = isTyped(value, type) ? [] : close.filter(isExact);
  if (found.length === 0) found = cheapest(search(typedMatcher({ pages }, value, type)));
  if (found.length === 0) found = cheapest(close.filter((occurrence) => !statesAnother(type, occurrence, value)));
  return apart(type === "text" ? found.filter(({ text }) => text === found[0].text) : found);
}

/** Whether a text that looks much like the value is not a misreading of it but another one, as `900` is for `9.00`. */
function statesAnother(type: FieldType, { words, text }: Occurrence, value: string | number): boolean {
  if (type !== "amount" && type !== "date") return false;
  if (type === "amount" && !isUnbroken(words)) return true;
  const unsigned = (reading: string): string => valueKey(type, reading.replace(/^-/, ""));
  const own = parseValue(type, String(value)).map(unsigned);
  const readings = parseValue(type, cleanText({ type }, text));
  return own.length > 0 && readings.length > 0 && !readings.some((reading) => own.includes(unsigned(reading)));
}

function cheapest(occurrences: Occurrence[]): Occurrence[] {
  const least = occurrences.reduce((cost, occurrence) => Math.min(cost, occurrence.cost), Infinity);
  return occurrences.filter(({ cost }) => cost === least);
}

/** The runs of those occurrences that don't overlap an earlier one. */
function apart(occurrences: Occurrence[]): Omit<Span, "field">[] {
  const places: Omit<Span, "field">[] = [];
  for (const { page, runs } of occurrences) {
    const last = places.at(-1);
    if (last?.page !== page || last.end <= runs[0].start) places.push(...runs.map((run) => ({ page, ...run })));
  }
  return places;
}
