import { allFields, type Document, digitLike, type FieldType, type Schema, typeOf, valueKey } from "@kie/document";
import type { Pool } from "../candidates/pool-mentions.ts";
import { printedNumbers } from "../candidates/printed-numbers.ts";
import { MIN_PROBABILITY } from "../decoding/choose-values.ts";
import type { Case, Finding } from "../decoding/decoded.ts";
import { findCue } from "./payment/find-cue.ts";

const PLAUSIBLE = 0.3;
const LIKELY = 0.5;
const CONFIDENT = 0.8;

/** What two readings of one value share, although OCR took a digit for a letter or lost a sign. */
const looseKey = (type: FieldType, value: string) =>
  valueKey(type, value)
    .replace(/[^\p{L}\d]/gu, "")
    .replace(/./g, (character) => digitLike(character) ?? character);

/** Every place where a field has a value. */
const placesOf = (type: FieldType, pools: Pool[]) =>
  pools.flatMap(({ mention: { value }, places }) =>
    value === null ? [] : places.map((place) => ({ ...place, value, key: looseKey(type, value) })),
  );
type Place = ReturnType<typeof placesOf>[number];

/** The best value of the first page that is sure of one, and of a page that is sure of another and lacks that one. */
function valuesOnTwoPages(all: Place[]): Place[] | undefined {
  const places = all.toSorted((a, b) => a.page - b.page || b.probability - a.probability);
  const [first, ...sure] = places.filter(({ probability }) => probability >= CONFIDENT);
  const alike = places.filter(({ key, probability }) => key === first?.key && probability >= LIKELY);
  const pages = new Set(alike.map(({ page }) => page));
  const second = sure.find(({ page }) => !pages.has(page));
  return second && [first, second];
}

/** Leaves out a sum that is carried forward: one that the next page prints again, before a total of its own. */
function notCarried({ pages }: Document, places: Place[]): Place[] {
  return places.filter(({ page, value, key }) => {
    const next = places.find((other) => other.page === page + 1 && other.key !== key && other.probability >= LIKELY);
    return !next || !printedNumbers(pages[page + 1].words.slice(0, next.end)).includes(Math.abs(Number(value)));
  });
}

const sureOf = (places: Place[], least = CONFIDENT) =>
  places.filter(({ probability }) => probability >= least).sort((a, b) => a.page - b.page || a.end - b.end);

function twoValues([first, ...rest]: Place[]): Place[] | undefined {
  const second = rest.find(({ key }) => key !== first.key);
  return second && [first, second];
}

/**
 * Two sure values, as when two documents share a page. One above the other, each is followed by another identifying
 * field, or each follows one. Side by side, their lines mingle, but the other fields have two values as well.
 */
function valuesOnOnePage(own: Place[], others: Place[][]): Place[] | undefined {
  const isOwn = new Set(own);
  const sure = sureOf([...own, ...others.flat()]);
  const inTurn = (step: number) =>
    twoValues(sure.filter((place, at) => isOwn.has(place) && sure[at + step] && !isOwn.has(sure[at + step])));
  const allDouble = others.length > 0 && others.every((places) => twoValues(sureOf(places, PLAUSIBLE)));
  return allDouble ? twoValues(sureOf(own)) : (inTurn(1) ?? inTurn(-1));
}

/** A name or a title may be worded in two ways in one document, but a required number, date or amount is one. */
const identifyingFields = ({ document, fields }: Schema): string[] =>
  document?.identifiedBy ??
  Object.keys(fields).filter((name) => fields[name].required && typeOf(fields[name]).identifies);

/** Whether the file holds exactly one document, of a kind that the schema takes, with valid checksums. */
export function checkDocument({ document, fields, groups, found, schema }: Case): Finding[] {
  const findings: Finding[] = [];
  const hold = (code: string, message: string, ...about: string[]) =>
    findings.push({ code, message, holds: true, fields: about });
  const all = [fields, ...[...groups.values()].flat()].flatMap((choices) => [...choices]);
  const isLikely = (name: string) => fields.get(name)?.confirmed || (fields.get(name)?.probability ?? 0) >= LIKELY;

  const invalid = all.find(([name, { checksum }]) => checksum === false && typeOf(allFields(schema)[name]).isValid);
  if (invalid) hold("invalid-iban", `${invalid[0]} (${invalid[1].mention.value}) is not a valid IBAN.`, invalid[0]);

  const { name: kind = "document", identifiedBy = [] } = schema.document ?? {};
  const refused = [...fields].find(
    ([name, { mention, probability }]) =>
      probability >= MIN_PROBABILITY && schema.fields[name].refuse?.includes(mention.value ?? ""),
  );
  const [cued] = Object.entries(schema.fields).flatMap(([name, { refuse, cue }]) => {
    const text = refuse && cue && findCue(document, cue);
    return text ? { choice: fields.get(name), text } : [];
  });
  if (refused) {
    hold(
      "wrong-document",
      `This seems to be no ${kind} to act on: its ${refused[0]} is ${refused[1].mention.value}.`,
      refused[0],
    );
  } else if (cued) {
    hold("wrong-document", `This seems to be no ${kind} to act on: it says ${JSON.stringify(cued.text)}.`);
    // A draft invoice is not quite an invoice.
    if (cued.choice) cued.choice.forcesReview = true;
  } else if (identifiedBy.length > 0 && !identifiedBy.some(isLikely)) {
    hold("wrong-document", `This seems to be no ${kind}: it has no ${identifiedBy.join(" or ")}.`, ...identifiedBy);
  }

  const identifying = identifyingFields(schema);
  const printed = identifying.map((name) => placesOf(schema.fields[name].type, found.get(name)?.pools ?? []));
  for (const [index, name] of identifying.entries()) {
    const own = typeOf(schema.fields[name]).isNumber ? notCarried(document, printed[index]) : printed[index];
    const two = valuesOnTwoPages(own) ?? valuesOnOnePage(own, printed.toSpliced(index, 1));
    if (!two) continue;
    const places = two.map(({ value, page }) => `${value} on page ${page + 1}`).join(" and ");
    hold("several-documents", `This seems to be more than one ${kind}: ${name} is ${places}. Split the file.`, name);
    // Each value may be any one's.
    for (const [, choice] of all) choice.forcesReview = true;
    break;
  }
  return findings;
}
