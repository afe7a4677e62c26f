import { type Conventions, localeConventions } from "../locales/conventions.ts";
import type { Document } from "../page/document.ts";
import { type FieldType, typeOf } from "../values/field-types.ts";
import { gatherEvidence, type Parties } from "./evidence.ts";
import { type Clue, narrow, type Question } from "./narrow.ts";

export interface Settled {
  /** Null if the text has no reading, or several that nothing decides between. */
  value: string | null;
  /** Every reading of the text, `value` included. */
  readings: string[];
  /** The value may come from a wrong digit, as when `31/04/26` is a date only if read year first. */
  suspect?: boolean;
  /** The probability that what settled it holds for the issuer, if that is under 1. */
  certainty?: number;
}

/** Gives the typed value of a cleaned text from the document. */
export type Settler = (type: FieldType, text: string) => Settled;

/** How far a value can be trusted that only one of these settles. */
const CERTAINTY = { register: 0.99, language: 0.99, addressThatIsNotTheBuyers: 0.98, anybodysAddress: 0.7 };

/**
 * Reads values as `document` means them. An ambiguous one is settled by the document's other values, then by signs of
 * its issuer's country, then by its language, and last by `locale`, a BCP 47 tag.
 */
export function createSettler(document: Document, locale?: string, parties?: Parties): Settler {
  const evidence = gatherEvidence(document, parties);
  const local = locale === undefined ? [] : [localeConventions(locale)];

  function answer<T extends { value: string }>(question: Question<T>): Settled {
    const { readings, clues, doubts = [], followsLanguage, fits, isSuspect } = question;
    type Step = (left: T[]) => Clue<T>[];
    const writtenIn = (places: Conventions[]) => (reading: T) => places.some((place) => fits(reading, place));
    // As one clue, signs that contradict each other say nothing, and leave the choice to the language.
    // The buyer's country can only cast doubt, since the seller may be abroad.
    const origin = (left: T[], signs: Conventions[][], buyers: Conventions[][] = []): Clue<T> => {
      const telling = (some: Conventions[][]) => some.map(writtenIn).filter((clue) => left.some(clue));
      const allowed = telling(signs).reduce((kept, clue) => kept.filter(clue), left);
      const doubted = [...doubts, ...telling(buyers)].some((clue) => !allowed.some(clue));
      return (reading) => !doubted && allowed.includes(reading);
    };
    const byCountry =
      (signs: () => Conventions[][]): Step =>
      (left) => [origin(left, signs(), evidence.buyersCountries())];
    const byLanguage: Step = (left) =>
      [origin(left, [evidence.language()])].filter((clue) => left.filter(clue).every(followsLanguage));
    const byRegister = byCountry(evidence.registered);
    const byLocale: Step = () => [writtenIn(local)];
    const open = narrow(readings, clues);
    const chosen = narrow(narrow(readings, [...clues, byCountry(evidence.countries), byRegister, byLanguage]), [
      byLocale,
    ]);
    const valuesOf = (some: T[]) => [...new Set(some.map(({ value }) => value))];
    const [values, all] = [chosen, readings].map(valuesOf);
    if (values.length !== 1) return { value: null, readings: all };
    const grounds: [Step, number][] = [
      [byCountry(evidence.issuersCountries), 1],
      [byLocale, 1],
      [byRegister, CERTAINTY.register],
      [byLanguage, CERTAINTY.language],
      [byCountry(evidence.otherCountries), CERTAINTY.addressThatIsNotTheBuyers],
    ];
    const settles = (step: Step) => valuesOf(narrow(open, [step])).join() === values[0];
    const certainty =
      grounds.find(([step]) => settles(step))?.[1] ?? (parties ? CERTAINTY.anybodysAddress : CERTAINTY.language);
    const isLocal = (reading: T) => () => [local, ...evidence.countries()].some((sign) => writtenIn(sign)(reading));
    const suspect = chosen.every((reading) => isSuspect?.(reading, isLocal(reading)));
    return { value: values[0], readings: all, ...(suspect && { suspect }), ...(certainty < 1 && { certainty }) };
  }

  return (type, text) => {
    const { question, parse } = typeOf({ type });
    if (question) return answer(question(text, evidence));
    const readings = parse(text);
    return { value: readings[0] ?? null, readings };
  };
}
