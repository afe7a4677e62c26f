import { type Document, memoized, pageText } from "@kie/document";
import { compact, KEYS, similarity } from "../keys.ts";
import { type Lesson, printsOf } from "../known/lesson.ts";
import { counterpart, textAt } from "../layout/counterpart.ts";
import { sheetsOf } from "../layout/sheet.ts";
import { likeness } from "../layout/vocabulary.ts";
import type { Roles } from "../roles.ts";

/** `likely` is enough to propose the issuer's constants, and only `sure` to accept them. */
export type Kinship = "sure" | "likely";

/** The score from which a counterpart is the same place. */
const SAME_PLACE = 0.5;
/** How alike two readings by OCR of one name are: nearly always, and at the least. */
const [MISREAD, GARBLED] = [0.85, 0.6];
/** Two readings of one tax ID differ in two digits at most. */
const MISREAD_ID = 0.75;
/** A phone or registration number, or an address on the web. A postcode may as well be the buyer's. */
const CONTACT = /\d{7}|@|www\.|\.com\b/i;
const MIN_ID = 6;
/** The lines at the top and at the foot of a first page. */
const [HEAD, FOOT] = [8, 5];

export const isExact = ({ pages }: Document): boolean =>
  pages.every(({ exact, words }) => exact && words.every(({ confidence }) => confidence === undefined));

/** All its letters and digits. */
export const compactText: (document: Document) => string = memoized(
  ({ pages }: Document) => compact(pages.map(pageText).join(" ")),
  new WeakMap(),
);

/** A caption or a country may be glued to a number. */
const coreOf = (text: string): string => KEYS.taxId(compact(text).replace(/^\D+/, ""));

/** How alike the text is that stands in a field's places, at best. Undefined if the known document doesn't print it. */
function inPlace(lesson: Lesson, names: string[], document: Document, isProse?: boolean): number | undefined {
  const places = names.flatMap((name) => lesson.places[name] ?? []);
  const keyOf = isProse ? compact : coreOf;
  let best = 0;
  for (const place of places) {
    const found = best < 1 && counterpart(lesson.document, place, document, { isProse });
    if (!found || found.score < SAME_PLACE) continue;
    best = Math.max(best, similarity(keyOf(textAt(lesson.document, place)), keyOf(textAt(document, found))));
  }
  return places.length > 0 ? best : undefined;
}

/** How much of a known document's letterhead is on another, and how many of its addresses and long numbers. */
function letterhead({ document: known, places }: Lesson, document: Document): { share: number; marks: number } {
  const page = known.pages.findIndex(({ words }) => words.length > 0);
  const spots = sheetsOf(known)[page] ?? [];
  const lines = spots.reduce((most, { line }) => Math.max(most, line), 0);
  const values = Object.values(places).flatMap((some) => some.filter((place) => place.page === page));
  const texts = spots
    .filter(
      ({ line }, at) =>
        (line < HEAD || line > lines - FOOT) && !values.some(({ start, end }) => start <= at && at < end),
    )
    .filter(({ word }) => (word.confidence ?? 1) >= 0.7 && compact(word.text).length >= 4)
    .map(({ word }) => word.text);
  const shared = [...new Set(texts)].filter((text) => compactText(document).includes(compact(text)));
  return {
    share: shared.length / new Set(texts).size || 0,
    marks: shared.filter((text) => CONTACT.test(text)).length,
  };
}

/**
 * Whether a document is from a known one's issuer. A shared layout is no sign of that, since many suppliers use one
 * billing program: the issuer's own name or tax ID has to stand where it stood.
 */
export function sameIssuer(lesson: Lesson, roles: Roles, document: Document): Kinship | undefined {
  const isRead = !isExact(document) || !isExact(lesson.document);
  const taxId = inPlace(lesson, roles.taxId, document);
  if (taxId === 1) return "sure";
  const isPrinted = (trait: "taxId" | "account"): boolean =>
    roles[trait]
      .flatMap((name) => printsOf(lesson, name).map(coreOf))
      .some((key) => key.length >= MIN_ID && compactText(document).includes(key));
  const name = inPlace(lesson, roles.name, document, true);
  if (name !== undefined && name >= (isRead ? MISREAD : 1)) {
    return taxId === undefined || isPrinted("taxId") || (isRead && taxId >= MISREAD_ID) ? "sure" : "likely";
  }
  // A factor's or a payment service's account is on many suppliers' invoices.
  const isUnnamed = name === undefined || (isRead && name >= GARBLED);
  if (isUnnamed && (isPrinted("taxId") || (isPrinted("account") && taxId === undefined))) return "sure";
  if (!isRead && (name !== undefined || taxId !== undefined)) return undefined;

  const { share, marks } = letterhead(lesson, document);
  if (likeness(lesson.document, document) < 0.3) return undefined;
  if (isUnnamed && taxId === undefined && marks >= 2 && share >= (isRead ? 0.7 : 0.85)) return "sure";
  return (isUnnamed && name !== undefined) || (marks >= 1 && share >= 0.6) ? "likely" : undefined;
}
