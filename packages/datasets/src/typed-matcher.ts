import {
  cleanText,
  createSettler,
  type Document,
  type FieldType,
  pageText,
  parseDate,
  sameValue,
  type Word,
} from "@kie/document";
import { amountMatches } from "./amount-matches.ts";
import type { Match } from "./closest-matches.ts";
import { shortestRuns } from "./shortest-runs.ts";

type Matcher = (words: Word[]) => Match[];

/** Finds the runs of a page's words that may be read as `value`, however they spell it. */
export function typedMatcher(document: Document, value: string | number, type: FieldType): Matcher {
  if (type === "amount") return (words) => amountMatches(words, value);
  if (type === "date") return dateMatcher(document, parseDate(String(value)));
  if (type !== "currency") return () => [];
  const states = (words: Word[]): boolean => sameValue(type, value, cleanText({ type }, pageText({ words })));
  return (words) => shortestRuns(words, 2, states).map((run) => ({ runs: [run], cost: 0 }));
}

/** A date that the document itself reads as one of `days` is a better match than one that merely could be. */
function dateMatcher(document: Document, days: string[]): Matcher {
  const settle = createSettler(document);
  // Only the whole document can tell that it writes year-day-month, so the swapped reading is worth asking about too.
  const plausible = days.flatMap((day) => [day, day.replace(/-(\d\d)-(\d\d)$/, "-$2-$1")]);
  const costs = new Map<string, number>();
  const costOf = (words: Word[]): number => {
    const printed = pageText({ words });
    if (!/\d/.test(printed)) return Infinity;
    const text = cleanText({ type: "date" }, printed);
    if (!parseDate(text).some((day) => plausible.includes(day))) return Infinity;
    if (!costs.has(text)) {
      const { value, readings } = settle("date", text);
      costs.set(text, days.includes(value ?? "") ? 0 : readings.some((day) => days.includes(day)) ? 1 : Infinity);
    }
    return costs.get(text) as number;
  };
  return (words) =>
    shortestRuns(words, 6, (run) => costOf(run) < Infinity).map((run) => ({
      runs: [run],
      cost: costOf(words.slice(run.start, run.end)),
    }));
}
