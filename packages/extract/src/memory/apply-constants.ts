import { labelReadings } from "@kie/datasets/label-readings";
import {
  type Document,
  findCurrencies,
  groupLines,
  pageText,
  printedCurrencies,
  quantile,
  typeOf,
} from "@kie/document";
import {
  compact,
  compactText,
  isExact,
  isLikeName,
  type Memory,
  overlaps,
  printsOf,
  similarity,
  textAt,
} from "@kie/memory";
import { choose, isCatchAll, isStated } from "../decoding/choice.ts";
import type { Case } from "../decoding/decoded.ts";
import { looseKey } from "../inbox/identity.ts";
import { isOfSchema, isOtherKind, labelsIn, type Recollection } from "./recollect.ts";
import { disagree, setConstant } from "./remembered.ts";
import { keysOf, type Weighed } from "./weigh-places.ts";

const [LIKELY, SURE] = [0.5, 0.9];
/** How alike two readings by OCR of one text are. */
const MISREAD = 0.85;
/** How many times the usual height a heading's print has. */
const HEADING = 1.5;

/** The one value that all of the issuer's known documents have. */
function constantOf({ history, schema }: Recollection, name: string): string | undefined {
  const field = schema.fields[name];
  const values = [...new Set(labelsIn(history, name))].map((label) => {
    if (label === null) return [];
    return field.choices ? keysOf(field, String(label)) : labelReadings(field.type, label);
  });
  return values.every((own) => own.length === 1 && own[0] === values[0][0]) ? values[0]?.[0] : undefined;
}

function applyName(decoded: Case, recalled: Recollection, name: string): void {
  const { matches } = recalled;
  const isSure = recalled.isSure && !isOtherKind(decoded, recalled);
  const [label] = labelsIn(matches, name);
  const read = decoded.fields.get(name);
  if (!label || isStated(read) || !matches[0].issuer) return;
  const isLike = (text: string) => isLikeName(String(label), text);
  const pool = decoded.found.get(name)?.pools.find(({ mention }) => isLike(mention.text));
  const printed = pool && choose(decoded.schema.fields[name], pool);
  const isRead = read !== undefined && isLike(read.mention.text);
  if (!isSure && read && read.probability >= LIKELY && (!isRead || isExact(decoded.document))) return;
  setConstant(decoded, name, String(label), { source: "known", isSure, printed });
}

/** An issuer that has changed its layout is still known by its tax ID. */
export function applyNameByTaxId(decoded: Case, memory: Memory, { roles, schema, isSure }: Recollection): void {
  const [read, taxId] = [roles.name, roles.taxId].map(([name]) => decoded.fields.get(name));
  if (isSure || !taxId?.mention.value || taxId.probability < LIKELY || isStated(read)) return;
  const label = labelsIn(memory.known("taxId", taxId.mention.value).filter(isOfSchema(schema)), roles.name[0]).at(-1);
  const isLike = read !== undefined && isLikeName(String(label), read.mention.text);
  if (!label || (!isLike && (read?.probability ?? 0) >= LIKELY)) return;
  setConstant(decoded, roles.name[0], String(label), {
    source: "known",
    isSure: isLike,
    printed: isLike ? read : undefined,
  });
}

/** The currencies that are printed by amounts, each with all that its sign may mean. */
export const currenciesOn = ({ pages }: Document): string[][] =>
  printedCurrencies(pages.flatMap(({ words }) => groupLines(words).map((line) => pageText({ words: line }))));

function applyCurrency(decoded: Case, recalled: Recollection, name: string): void {
  const value = constantOf(recalled, name);
  const read = decoded.fields.get(name);
  if (value === undefined || isStated(read)) return;
  const printed = read?.mention.readings.includes(value) ? read : undefined;
  if (printed && !printed.source) {
    // `$` may be this issuer's dollar, unless the page now names another.
    const other = printed.mention.value;
    const isNamed = (document: Document) =>
      document.pages.some((page) => findCurrencies(pageText(page)).includes(other ?? ""));
    const isNews =
      other !== value && isNamed(decoded.document) && !recalled.matches.some(({ lesson }) => isNamed(lesson.document));
    if (!isNews) {
      setConstant(decoded, name, value, { source: "known", isSure: true, printed });
      return;
    }
  }
  const before = recalled.matches.flatMap(({ lesson }) => currenciesOn(lesson.document).map(String));
  const isNew = (codes: string[]) => !codes.includes(value) && !before.includes(String(codes));
  const isRead = read && !read.source && read.probability >= LIKELY;
  const hasNew = currenciesOn(decoded.document).some(isNew);
  if (!isRead || !(hasNew || read.probability >= SURE))
    setConstant(decoded, name, value, { source: "known", isSure: !hasNew, printed });
  if (isRead)
    disagree(decoded, name, `The page has ${read.mention.text}, but this issuer's other documents are in ${value}.`);
}

/** The words in large print on the first page, less its figures. */
function headingsOf({ pages }: Document): string[] {
  const words = pages.find((page) => page.words.length > 0)?.words ?? [];
  const usual = quantile(words.map(({ box }) => box[3] - box[1]));
  return words
    .filter(
      ({ box, text, confidence = 1 }) =>
        box[3] - box[1] >= HEADING * usual && confidence >= 0.9 && /^\P{N}{4,}$/u.test(text),
    )
    .map(({ text }) => compact(text));
}

/** A kind that the page doesn't state in known words is the known one's, as long as no heading has changed. */
function applyChoice(decoded: Case, recalled: Recollection, name: string, { values, proposed }: Weighed): void {
  const field = decoded.schema.fields[name];
  const value = constantOf(recalled, name);
  const read = decoded.fields.get(name);
  if (value === undefined || isStated(read)) return;
  const isTitled = recalled.matches.some(({ lesson }) => lesson.places[name]?.length);
  const isAsBefore = ({ places }: Weighed["values"][number]) =>
    places.every((place) => compact(place.was) === compact(textAt(decoded.document, place)));
  if (isTitled && !(values.length > 0 && values.every(isAsBefore))) return;
  const isRead = read && !read.source && !isCatchAll(field, read);
  const contrary = proposed.filter(({ keys, probability }) => probability >= 0.2 && !keys.includes(value));
  const [known, own] = [recalled.matches[0].lesson.document, decoded.document];
  const isFamiliar = (text: string) => compactText(known).includes(compact(text));
  if (values.length > 0 && isRead) return;
  if (
    contrary.some((span) => !isFamiliar(textAt(own, span))) ||
    (isRead && read.mention.value !== value && !isFamiliar(read.mention.text))
  )
    return;
  const printed = read?.mention.value === value ? read : undefined;
  const isSure = headingsOf(own).every(isFamiliar) && contrary.every(({ probability }) => probability < LIKELY);
  if (isSure || !printed) setConstant(decoded, name, value, { source: "known", isSure, printed });
}

/** A text that is printed as it was keeps its confirmed spelling. One that was never printed, such as a category, stays. */
function applyText(decoded: Case, recalled: Recollection, name: string, { values }: Weighed): void {
  const { matches, history, document } = recalled;
  const read = decoded.fields.get(name);
  const match = matches.find(({ labels }) => labels[name]);
  if (!match || isStated(read)) return;
  const [value, prints] = [String(match.labels[name]), printsOf(match.lesson, name)];
  if (prints.length === 0) {
    const isTaught = matches.every(({ lesson }) => !lesson.places[name]?.length);
    if (!isTaught || /\d/.test(value) || constantOf(recalled, name) === undefined || (read?.probability ?? 0) >= LIKELY)
      return;
    setConstant(decoded, name, value, { source: "known", isSure: labelsIn(history, name).length > 1 });
    return;
  }
  const digits = (text: string) => text.replace(/\D/g, "");
  const least = isExact(document) && isExact(match.lesson.document) ? 1 : MISREAD;
  const isSame = (text: string, was: string) =>
    digits(text) === digits(was) && similarity(compact(text), compact(was)) >= least;
  if (!read || read.probability < LIKELY) return;
  const isReadSo = [value, ...prints].some((was) => digits(was) === digits(value) && isSame(read.mention.text, was));
  // The model may take only some lines of a text that stands as it stood.
  const places = values.flatMap((one) => one.places);
  const standsSo =
    places.some((place) => overlaps(place, read.mention)) &&
    prints.every((was) => places.some((place) => isSame(textAt(document, place), was)));
  if (isReadSo || standsSo) setConstant(decoded, name, value, { source: "known", isSure: true, printed: read });
}

/** A tax ID or an account that OCR has spoilt only by taking a digit for a letter is the known one. */
function mendLookalikes(decoded: Case, { history }: Recollection, name: string): void {
  const read = decoded.fields.get(name);
  if (read?.checksum !== false || read.source || isExact(decoded.document)) return;
  const { type } = decoded.schema.fields[name];
  const known = labelsIn(history, name).flatMap((label) => (label === null ? [] : labelReadings(type, label)));
  const value = known.find((one) => one !== read.mention.value && looseKey(one) === looseKey(read.mention.value ?? ""));
  if (value) setConstant(decoded, name, value, { source: "known", isSure: true, printed: read });
}

/** Gives a document what is constant for its issuer. No number, date or amount is. */
export function applyConstants(decoded: Case, recalled: Recollection, weighed: Map<string, Weighed>): void {
  const { roles, schema, isSure } = recalled;
  for (const [name, own] of weighed) {
    const { isUnit, hasChoices, isProse } = typeOf(schema.fields[name]);
    if (roles.name.includes(name)) applyName(decoded, recalled, name);
    else if (!isSure) continue;
    else if ([...roles.taxId, ...roles.account].includes(name)) mendLookalikes(decoded, recalled, name);
    else if (isUnit) applyCurrency(decoded, recalled, name);
    else if (hasChoices) applyChoice(decoded, recalled, name, own);
    else if (isProse) applyText(decoded, recalled, name, own);
  }
}
