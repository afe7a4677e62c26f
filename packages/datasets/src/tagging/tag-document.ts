import {
  type Document,
  type Field,
  type Schema,
  type Span,
  spanFields,
  type TaggedDocument,
  typeOf,
  type Word,
} from "@kie/document";
import { type Groups, type Labels, labelOf } from "../dataset.ts";
import { createAligner } from "../values/align-value.ts";
import { type Occurrence, overlap, spansOf } from "../values/occurrence.ts";
import { labelledRuns, partRepeats } from "./labelled-places.ts";
import { type Tagging, tagGroup } from "./tag-group.ts";

export interface TagOptions {
  /**
   * The word labels are complete and true, as a generator's are: no value is searched for, no place is a mere
   * alternative, and a field with no labelled word is absent. Ignored for words that have no labels, as OCR's.
   */
  exact?: boolean;
  /** Amounts and dates are not as printed, so a place that is spelt like the label is no better than an equal one. */
  fromSpreadsheet?: boolean;
}

type Place = Pick<Occurrence, "page" | "runs">;

interface Found {
  name: string;
  field: Field;
  places: Place[];
  byValue: boolean;
}

/**
 * Finds the words that state each of the schema's fields: those labelled with its name or, if there are none, those
 * that its value aligns to. A field with no key, or whose value isn't found, is `unlabelled`; `null` is known absent.
 * A group's field is `unlabelled` unless every record accounts for it, but keeps the spans that were found.
 */
export function tagDocument(
  document: Document,
  fields: Labels,
  schema: Schema,
  groups: Groups = {},
  options: TagOptions = {},
): TaggedDocument {
  const { pages } = document;
  const labelled = labelledRuns(pages);
  const exact = Boolean(options.exact) && labelled.size > 0;
  const tagging: Tagging = { pages, labelled, exact, aligner: createAligner(pages, options.fromSpreadsheet) };
  const records = Object.entries(schema.groups ?? {}).map(([name, group]) =>
    tagGroup(tagging, name, group, Object.hasOwn(groups, name) ? groups[name] : undefined),
  );
  const members = records.flatMap(({ spans }) => spans);
  const types = spanFields(schema);

  // A currency's sign is often glued to an amount. Its spans come last, so that the amount has first claim on the word.
  const isUnit = ([, field]: [string, Field]): number => (typeOf(field).isUnit ? 1 : 0);
  const found = Object.entries(schema.fields)
    .filter(([name]) => Object.hasOwn(types, name))
    .sort((a, b) => isUnit(a) - isUnit(b))
    .map(([name, field]) => findField(tagging, name, field, fields));

  // The amount of an invoice's only item is not its total, if that stands elsewhere too.
  const wordsOf = ({ page, start, end }: Span): Word[] => pages[page].words.slice(start, end);
  const amounts = new Set(members.filter(({ field }) => typeOf(types[field]).isNumber).flatMap(wordsOf));
  const isMember = (span: Span): boolean => wordsOf(span).some((word) => amounts.has(word));
  for (const own of found.filter(({ byValue, field }) => byValue && typeOf(field).isNumber)) {
    const free = own.places.filter((place) => !spansOf(own.name, place).some(isMember));
    if (free.length > 0) own.places = free;
  }
  const spans = found.flatMap((own) => {
    const alternative = !exact && hasAlternatives(own, found) && { alternative: true };
    return own.places.flatMap((place) => spansOf(own.name, place)).map((span) => ({ ...span, ...alternative }));
  });
  const missing = found.filter(({ name, places }) => !exact && places.length === 0 && labelOf(fields, name) !== null);
  return {
    document,
    spans: [...spans, ...members],
    unlabelled: [...missing.map(({ name }) => name), ...records.flatMap(({ unlabelled }) => unlabelled)],
  };
}

function findField({ pages, labelled, exact, aligner }: Tagging, name: string, field: Field, fields: Labels): Found {
  const value = labelOf(fields, name);
  const runs = labelled.get(name) ?? [];
  // Since a sign may be glued to an amount, word labels miss some of a currency's places, and its value finds them all.
  const searched = !exact && value !== null && value !== undefined && (runs.length === 0 || typeOf(field).isUnit);
  const aligned = searched ? aligner.best(value, field) : [];
  if (aligned.length > 0) return { name, field, places: aligned, byValue: true };
  const parts = runs.flatMap((run) => partRepeats(pages, run, field, value));
  return { name, field, places: parts.map(({ page, ...run }) => ({ page, runs: [run] })), byValue: false };
}

/**
 * Whether only one of a field's places need be the field. A total may equal the subtotal, the word `invoice` stands all
 * over an invoice, and of a date that two fields have and that is printed twice, each place may be either.
 */
function hasAlternatives(own: Found, all: readonly Found[]): boolean {
  const { field, places, byValue } = own;
  if (places.length < 2 || typeOf(field).isUnit) return false;
  if (typeOf(field).isNumber || (typeOf(field).hasChoices && byValue)) return true;
  const isSame = (a: Place, b: Place): boolean =>
    overlap(a, b) && a.runs[0].start === b.runs[0].start && a.runs[0].end === b.runs[0].end;
  const rivals = all.filter((other) => other !== own && !typeOf(other.field).isUnit && (byValue || other.byValue));
  return (
    places.every(({ runs }) => runs.length === 1) &&
    rivals.some((other) => other.places.some((a) => places.some((b) => isSame(a, b))))
  );
}
