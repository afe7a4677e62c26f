import { createAligner, type Example, type Labels, tagDocument } from "@kie/datasets";
import { type Document, type Field, type Schema, typeOf } from "@kie/document";
import { overlaps, type Place, textAt } from "../layout/counterpart.ts";

/** A known document's words, and where its confirmed values stand among them. */
export interface Lesson {
  document: Document;
  places: Record<string, Place[]>;
}

/** Of a value that is printed more often, the first and the last places are kept. */
const MAX_PLACES = 6;

/** The words that hold a number or a code amid other characters, as `INV-17/A` holds `17`. */
function holders({ pages }: Document, label: string): Place[] {
  const holds = (text: string, at = text.indexOf(label)): boolean =>
    at >= 0 && !/\d/.test((text[at - 1] ?? "") + (text[at + label.length] ?? ""));
  return pages.flatMap(({ words }, page) =>
    words.flatMap(({ text }, start) => (holds(text) ? { page, start, end: start + 1 } : [])),
  );
}

/** An invoice names its kind all over the page, but only the largest print is its title. */
function largest({ pages }: Document, places: Place[]): Place[] {
  const sizeOf = ({ page, start }: Place) => pages[page].words[start].box[3] - pages[page].words[start].box[1];
  const most = Math.max(...places.map(sizeOf));
  return places.filter((place) => sizeOf(place) >= 0.9 * most).slice(0, 2);
}

function placesOf(document: Document, field: Field, label: Labels[string], found: Place[]): Place[] {
  const { isNumber, isSerial, hasChoices } = typeOf(field);
  // A zero stands all over a page, and is often derived.
  if (label === null || (isNumber && Number(label) === 0)) return [];
  if (hasChoices) return largest(document, found);
  const all = found.length === 0 && isSerial && String(label).length >= 3 ? holders(document, String(label)) : found;
  return all.length > MAX_PLACES ? [...all.slice(0, MAX_PLACES / 2), ...all.slice(-MAX_PLACES / 2)] : all;
}

/** Finds a known document's single values among its words. */
export function learn(
  document: Document,
  { fields: labels, exact, fromSpreadsheet }: Pick<Example, "fields" | "exact" | "fromSpreadsheet">,
  schema: Schema,
): Lesson {
  const names = Object.keys(labels).filter((name) => schema.fields[name] && name !== schema.payment?.status);
  const fields = Object.fromEntries(names.map((name) => [name, schema.fields[name]]));
  const { spans } = tagDocument(document, labels, { fields }, {}, { exact, fromSpreadsheet });
  const pointed = new Set(
    document.pages.flatMap(({ words }) => words.flatMap(({ label, otherLabels = [] }) => [label, ...otherLabels])),
  );
  const { search } = createAligner(document.pages);
  const places = names.map((name) => {
    const [label, { type }] = [labels[name], fields[name]];
    // An amount counts in every spelling: `20 601` under the table is likelier the tax than `20 601,00` within it.
    const equal = label !== null && typeOf({ type }).isNumber && !pointed.has(name) ? search.typed(label, type) : [];
    const found = [
      ...spans.filter(({ field }) => field === name).map(({ page, start, end }) => ({ page, start, end })),
      ...equal.map(({ page, runs }) => ({ page, ...runs[0] })),
    ]
      .filter((place, at, all) => all.findIndex((other) => overlaps(other, place)) === at)
      .sort((a, b) => a.page - b.page || a.start - b.start);
    return [name, placesOf(document, fields[name], labels[name], found)];
  });
  return { document, places: Object.fromEntries(places) };
}

/** A field's value as the document prints it, in each place. */
export const printsOf = ({ document, places }: Lesson, name: string): string[] =>
  (places[name] ?? []).map((place) => textAt(document, place));
