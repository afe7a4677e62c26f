import { cleanText, type Document, type Field, isReadable, parseChoice, typeOf, valueKeys } from "@kie/document";
import { compact } from "../keys.ts";
import { type Lesson, printsOf } from "../known/lesson.ts";
import { counterpart, overlaps, type Place, textAt } from "../layout/counterpart.ts";

/** A place in a new document that has the surroundings of a confirmed value. */
export interface Carried extends Place {
  /** From 0 to 1, where 1 is a clear likeness that no other place comes near. */
  strength: number;
  /** What the known document prints there. */
  was: string;
}

/** A likeness counts from the first score on, and in full from the second. */
const [LEAST, FULL] = [0.45, 0.7];
const CLEAR_MARGIN = 0.08;
/** The score from which a place is one that the known document has too. */
const FAMILIAR = 0.7;
/** A shorter text may stand on any page by chance. */
const MIN_REPEATED = 7;

const clamp = (value: number): number => Math.min(1, Math.max(0, value));

/** Where a field's confirmed places are in another document. Each must lead back to where it came from. */
export function carry(lesson: Lesson, name: string, field: Field, document: Document): Carried[] {
  const { isProse, hasChoices, isValid } = typeOf(field);
  const places = lesson.places[name] ?? [];
  const fits = (text: string): boolean =>
    hasChoices && field.choices
      ? parseChoice(field.choices, text).length > 0
      : isValid !== undefined || isReadable(field.type, cleanText(field, text));
  return places.flatMap((place) => {
    const found = counterpart(lesson.document, place, document, { isProse, fits });
    if (!found || found.score <= LEAST) return [];
    const { page, start, end, score, margin } = found;
    const back = counterpart(document, found, lesson.document, { isProse });
    if (!back || !places.some((own) => overlaps(own, back))) return [];
    const strength = clamp((score - LEAST) / (FULL - LEAST)) * clamp(0.5 + (0.5 * margin) / CLEAR_MARGIN);
    return strength > 0 ? { page, start, end, strength, was: textAt(lesson.document, place) } : [];
  });
}

/** The places where a document prints just what the known one does, as an issuer's tax ID is printed in any layout. */
export function repeats(lesson: Lesson, name: string, { pages }: Document): Carried[] {
  const [was] = printsOf(lesson, name);
  const wanted = compact(was ?? "");
  if (wanted.length < MIN_REPEATED) return [];
  return pages.flatMap(({ words }, page) => {
    const texts = words.map(({ text }) => compact(text));
    return texts.flatMap((first, start) => {
      let [text, end] = [first, start + 1];
      while (text && text !== wanted && wanted.startsWith(text) && end < texts.length) text += texts[end++];
      return text === wanted ? { page, start, end, strength: 1, was } : [];
    });
  });
}

/**
 * What the known document prints in the same place, if it has that place and its confirmed value is another one, or
 * none. Whoever confirmed it saw that text, and passed it over.
 */
export function passedOver(
  lesson: Lesson,
  name: string,
  field: Field,
  document: Document,
  place: Place,
): string | undefined {
  const back = counterpart(document, place, lesson.document, { isProse: typeOf(field).isProse });
  if (!back || back.score < FAMILIAR || back.margin < CLEAR_MARGIN / 2) return undefined;
  const keysOf = (at: Place): string[] => valueKeys(field.type, cleanText(field, textAt(lesson.document, at)));
  const isConfirmed = (own: Place): boolean =>
    overlaps(own, back) || keysOf(own).some((key) => keysOf(back).includes(key));
  return (lesson.places[name] ?? []).some(isConfirmed) ? undefined : textAt(lesson.document, back);
}
