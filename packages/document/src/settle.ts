import { amountQuestion } from "./amount-question.ts";
import { type Conventions, localeConventions } from "./conventions.ts";
import { parseCurrency } from "./currency.ts";
import { dateQuestion } from "./date-question.ts";
import type { Document } from "./document.ts";
import { type Evidence, gatherEvidence } from "./evidence.ts";
import { type Clue, narrow, type Question } from "./narrow.ts";
import type { FieldType } from "./schema.ts";
import { parseValue } from "./value.ts";

export interface Settled {
  /** Null if the text has no reading, or several that nothing decides between. */
  value: string | null;
  /** Every reading of the text, `value` included. */
  readings: string[];
}

/** Gives the typed value of a cleaned text from the document. */
export type Settler = (type: FieldType, text: string) => Settled;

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
    // Many countries share a language and a sign but not a currency.
    followsLanguage: () => false,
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

  function answer<T extends { value: string }>(question: Question<T>): Settled {
    const { readings, clues, doubts = [], followsLanguage, fits } = question;
    const writtenIn = (places: Conventions[]) => (reading: T) => places.some((place) => fits(reading, place));
    // As one clue, signs that contradict each other say nothing, and leave the choice to the language.
    const origin = (signs: Conventions[][], left: T[]): Clue<T> => {
      const telling = signs.map(writtenIn).filter((clue) => left.some(clue));
      const allowed = left.filter((reading) => telling.every((clue) => clue(reading)));
      const doubted = doubts.some((clue) => !allowed.some(clue));
      return (reading) => !doubted && allowed.includes(reading);
    };
    const left = narrow(readings, [
      ...clues,
      (left) => [origin(evidence.countries(), left)],
      (left) => [origin([evidence.language()], left)].filter((clue) => left.filter(clue).every(followsLanguage)),
    ]);
    const [values, all] = [narrow(left, [() => [writtenIn(local)]]), readings].map((some) => [
      ...new Set(some.map(({ value }) => value)),
    ]);
    return { value: values.length === 1 ? values[0] : null, readings: all };
  }

  return (type, text) => {
    if (type === "date") return answer(dateQuestion(text, evidence));
    if (type === "amount") return answer(amountQuestion(text, evidence));
    if (type === "currency") return answer(currencyQuestion(text, evidence));
    const readings = parseValue(type, text);
    return { value: readings[0] ?? null, readings };
  };
}
