import {
  type Candidate,
  cleanText,
  type Document,
  type Field,
  parseAmount,
  parseChoice,
  typeOf,
  valueKeys,
} from "@kie/document";
import { type Carried, carry, overlaps, type Place, passedOver, repeats, textAt } from "@kie/memory";
import { withWholeNumber } from "../candidates/whole-number.ts";
import type { Recollection } from "./recollect.ts";

/** What the known documents and the model each make of one field. */
export interface Weighed {
  /** The model's candidates and memory's, as one list. */
  candidates: Candidate[];
  /** The values that stand where the confirmed ones stood. Several are in doubt: the known values were equal. */
  values: { keys: string[]; strength: number; places: Carried[] }[];
  /** The model's own likely spans. */
  proposed: (Candidate & { keys: string[]; isOverruled: boolean })[];
}

/** The probability of a span that memory alone proposes, at full strength: alone, and as one of several. */
const [ALONE, AMONG_OTHERS] = [0.9, 0.3];
/** What is left of the probability of a span that was passed over in the known documents. */
const OVERRULED = 0.05;
/** A value with this share of the best one's strength is its equal. */
const TIE = 0.7;
const [FAINT, MAX_PROPOSED] = [0.05, 8];

export const shareKeys = (a: string[], b: string[]): boolean => a.some((key) => b.includes(key));

/** What two readings of one value share. An amount's sign may stand apart from it. */
export function keysOf(field: Field, text: string): string[] {
  if (field.choices) return parseChoice(field.choices, text);
  const keys = valueKeys(field.type, cleanText(field, text) || text);
  return typeOf(field).isNumber ? keys.map((key) => key.replace(/^-/, "")) : keys;
}

/** Whether two texts have letters and digits in the same places. */
export function isSameShape(a: string, b: string): boolean {
  const [one, other] = [a, b].map((text) => text.replace(/\p{L}/gu, "a").replace(/\d+/g, "9").replace(/\s/g, ""));
  return one === other;
}

/** A known `861.70` leads to `808`, which may be the end of `23 808`. */
function withThousands(document: Document, place: Carried): Carried {
  const [part, whole] = withWholeNumber(document, { ...place, field: "", probability: 1 });
  return whole?.probability > part.probability ? { ...place, start: whole.start, end: whole.end } : place;
}

/** The model's spans, where those that are a part of a carried amount count for the whole. */
function snapped(spans: Candidate[], places: Place[]): Candidate[] {
  const merged = new Map<string, Candidate>();
  for (const span of spans) {
    const { page, start, end } =
      places.find((place) => place.page === span.page && place.start <= span.start && span.end <= place.end) ?? span;
    const key = String([page, start, end]);
    const probability = Math.max(span.probability, merged.get(key)?.probability ?? 0);
    merged.set(key, { ...span, start, end, probability });
  }
  return [...merged.values()];
}

function carriedValues(
  { document, matches, roles, isSure }: Recollection,
  name: string,
  field: Field,
): Weighed["values"] {
  const teachers = matches.filter(({ lesson }) => lesson.places[name]?.length);
  const found: { keys: string[]; strengths: number[]; places: Carried[] }[] = [];
  for (const [index, { lesson }] of teachers.entries()) {
    const carried = carry(lesson, name, field, document).map((place) =>
      typeOf(field).isNumber ? withThousands(document, place) : place,
    );
    const isOwn = isSure && carried.length === 0 && [...roles.taxId, ...roles.account].includes(name);
    for (const place of isOwn ? repeats(lesson, name, document).slice(0, 1) : carried) {
      const keys = keysOf(field, textAt(document, place));
      const value = found.find((other) => shareKeys(other.keys, keys)) ?? {
        keys,
        strengths: teachers.map(() => 0),
        places: [],
      };
      if (!found.includes(value)) found.push(value);
      value.strengths[index] = Math.max(value.strengths[index], place.strength);
      if (!value.places.some((other) => overlaps(other, place))) value.places.push(place);
    }
  }
  const votes = found.map(({ strengths }) => strengths.reduce((sum, strength) => sum + strength));
  return found
    .filter((_, index) => votes[index] >= TIE * Math.max(...votes))
    .map(({ keys, strengths, places }) => ({ keys, places, strength: Math.max(...strengths) }));
}

/** Carries a field over from the known documents, and weighs it with the model's candidates. */
export function weighPlaces(recalled: Recollection, name: string, own: Candidate[]): Weighed {
  const { document, matches, schema } = recalled;
  const field = schema.fields[name];
  const { isNumber, isSerial, isValid } = typeOf(field);
  const values = carriedValues(recalled, name, field);
  const carried = values.flatMap(({ places }) => places);
  const judges = matches.filter(
    ({ labels, lesson }) => labels[name] === null || (values.length > 0 && lesson.places[name]?.length),
  );

  function isOverruled(span: Place, keys: string[]): boolean {
    if (values.some((value) => shareKeys(value.keys, keys))) return false;
    // The model cuts the same words otherwise than they were confirmed.
    const place = carried.find((one) => overlaps(one, span));
    if (place) return Boolean(isSerial) && isSameShape(place.was, textAt(document, place));
    return (
      judges.length > 0 &&
      judges.every(({ lesson, labels }) => {
        const was = passedOver(lesson, name, field, document, span);
        if (was === undefined) return false;
        // Another kind, currency or account in the same place is news, and so is a sum where there was none.
        if (field.choices || isValid || typeOf(field).isUnit) return shareKeys(keysOf(field, was), keys);
        // A balance that was the total again says nothing of one that is not.
        const idle = [0, Math.abs(Number(labels[field.replaces ?? ""]))];
        const sizes = parseAmount(cleanText(field, was)).map((value) => Math.abs(Number(value)));
        return !isNumber || (sizes.length > 0 && !sizes.some((size) => idle.includes(size)));
      })
    );
  }

  const ranked = (isNumber ? snapped(own, carried) : own).toSorted((a, b) => b.probability - a.probability);
  const proposed = ranked
    .slice(0, MAX_PROPOSED)
    .filter(({ probability }) => probability >= FAINT)
    .map((span) => {
      const keys = keysOf(field, textAt(document, span));
      return { ...span, keys, isOverruled: isOverruled(span, keys) };
    });
  const candidates = ranked.map((span, rank) => ({
    ...span,
    probability: span.probability * (proposed[rank]?.isOverruled ? OVERRULED : 1),
  }));
  // The parts of a value that wraps are no rivals.
  const share = values.length === 1 || field.wraps || isValid ? ALONE : AMONG_OTHERS;
  for (const { page, start, end, strength } of carried) {
    const same = candidates.find((span) => span.page === page && span.start === start && span.end === end);
    const probability = 1 - (1 - (same?.probability ?? 0)) * (1 - share * strength);
    if (same) same.probability = probability;
    else candidates.push({ field: name, page, start, end, probability });
  }
  return { candidates, values, proposed };
}
