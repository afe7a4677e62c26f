import { typeOf } from "@kie/document";
import { compact, overlaps, type Place, textAt } from "@kie/memory";
import { type Choice, isStated } from "../decoding/choice.ts";
import type { Case } from "../decoding/decoded.ts";
import { isOtherKind, labelsIn, type Recollection } from "./recollect.ts";
import { disagree, SETTLED } from "./remembered.ts";
import { isSameShape, keysOf, shareKeys, type Weighed } from "./weigh-places.ts";

const [LIKELY, SURE] = [0.5, 0.9];
/** How often a place that is carried over clearly is the right one, and one that is less like the known one. */
const [CLEAR, UNLIKE] = [0.985, 0.9];
/** How much of the remaining doubt a model that is sure of the same value takes away. */
const AGREEMENT = 0.9;
/** The probability of a carried place that the model doesn't propose. */
const UNTAGGED = 0.005;
/** A word that OCR is this sure of, and that has the known one's shape, is nearly always read right. */
const [LEGIBLE, READ_RIGHT] = [0.9, 0.99];

const mostOf = (spans: { probability: number }[]): number =>
  Math.max(0, ...spans.map(({ probability }) => probability));

/** A field that the issuer's documents never have is dropped, unless the model is sure of it in a new place. */
function checkAbsent(decoded: Case, name: string, choice: Choice): void {
  const { fields, schema } = decoded;
  const { required, replaces } = schema.fields[name];
  if (required || replaces !== undefined || (choice.confirmed && !choice.source)) return;
  if (choice.source === "derived" || choice.probability < LIKELY) fields.delete(name);
  else disagree(decoded, name, `${name} is ${choice.mention.text}, but this issuer's other documents have none.`);
}

/** Whether a value is that of another field which was equal to this one on the known document, as a total and the sum due. */
function isTwin(
  { fields, schema }: Case,
  { matches: [{ labels }] }: Recollection,
  name: string,
  keys: string[],
): boolean {
  return [...fields].some(
    ([other, { mention }]) =>
      labels[other] === labels[name] && shareKeys(keysOf(schema.fields[other], mention.text), keys),
  );
}

function compare(
  decoded: Case,
  recalled: Recollection,
  name: string,
  choice: Choice,
  { values, proposed }: Weighed,
): void {
  const { document, schema, matches } = recalled;
  const field = schema.fields[name];
  const { isSerial, isValid, isProse, hasChoices } = typeOf(field);
  const { mention } = choice;
  const keys = hasChoices ? mention.readings : keysOf(field, choice.source ? (mention.value ?? "") : mention.text);
  const wraps = (field.wraps || isValid || hasChoices) && mention.words.length > 0;
  const isOwn = (span: Place) => wraps && overlaps(span, mention);
  const agreeing = values.find((value) => shareKeys(value.keys, keys) || value.places.some(isOwn));
  if (!agreeing) {
    const [best] = values.filter(({ strength }) => strength >= LIKELY);
    if (
      !best ||
      choice.source ||
      (choice.confirmed && (values.length > 1 || isTwin(decoded, recalled, name, best.keys)))
    )
      return;
    const other = JSON.stringify(textAt(document, best.places[0]));
    disagree(
      decoded,
      name,
      `${name} is ${mention.text}, but ${other} stands where this issuer's other documents have it.`,
    );
    return;
  }

  // One line of an address is not the address.
  const isTaken = ({ page, start, end }: Place) =>
    document.pages[page].words.slice(start, end).every((word) => mention.words.includes(word));
  const isPartial = isProse && !values.every((value) => shareKeys(value.keys, keys) || value.places.some(isTaken));
  if (isPartial) return;

  const isFor = (span: Weighed["proposed"][number]) => shareKeys(span.keys, keys) || isOwn(span);
  const own = mostOf(proposed.filter(isFor));
  const [rival] = proposed.filter(
    (span) =>
      !isFor(span) &&
      span.probability > own &&
      span.probability >= (span.isOverruled ? (matches.length > 1 ? Infinity : SURE) : LIKELY),
  );
  if (rival) {
    const other = JSON.stringify(textAt(document, rival));
    disagree(
      decoded,
      name,
      `${name} is ${mention.text}, where this issuer's other documents have it, but the model reads ${other}.`,
    );
    return;
  }

  const { places, strength } = agreeing;
  const isShaped = places.some((place) => isSameShape(place.was, textAt(document, place)));
  const isAsBefore = places.some((place) => compact(place.was) === compact(textAt(document, place)));
  const isRepeated = places.length > 1;
  const isText =
    document.pages[mention.page].exact && mention.words.every(({ confidence }) => confidence === undefined);
  const isVerified = isText || choice.confirmed || choice.checksum || isAsBefore || isRepeated || hasChoices;
  const letters = (text: string) => compact(text).replace(/\d/g, "");
  const isSpelt = !isSerial || places.some((place) => letters(place.was) === letters(textAt(document, place)));
  const legibility = isVerified
    ? 1
    : isShaped && isSpelt && !mention.unrated && choice.legibility >= LEGIBLE
      ? READ_RIGHT
      : 0;
  // Of places that held one value and now hold several, the model picks.
  const others = wraps ? [] : values.filter((value) => value !== agreeing);
  const against = others.map((value) => UNTAGGED + mostOf(proposed.filter((span) => shareKeys(span.keys, value.keys))));
  const picked = (UNTAGGED + own) / against.reduce((sum, probability) => sum + probability, UNTAGGED + own);
  const placed = strength * (isShaped || !isSerial ? CLEAR : UNLIKE);
  const doubt = (1 - picked * (1 - (1 - placed) * (1 - AGREEMENT * own))) * (choice.confirmed ? 1 - AGREEMENT : 1);
  choice.recalled = Math.min(SETTLED, 1 - doubt) * legibility * (mention.certainty ?? 1);
  choice.mention = {
    ...mention,
    unchecked: mention.unchecked && !isRepeated,
    confusable: mention.confusable && !(isShaped && isSpelt),
    cut: mention.cut && !(isSerial && isShaped && isAsCut(recalled, name, mention.text)),
  };
}

/** Whether a number that was cut from a longer text has the shape of the confirmed one. */
const isAsCut = ({ matches }: Recollection, name: string, text: string): boolean =>
  labelsIn(matches, name).some((label) => isSameShape(String(label), text));

/** Raises the confidence of the values that memory and the model agree on, and sends the others to review. */
export function compareValues(decoded: Case, recalled: Recollection, weighed: Map<string, Weighed>): void {
  if (isOtherKind(decoded, recalled)) return;
  for (const [name, own] of weighed) {
    const choice = decoded.fields.get(name);
    const isSettled = choice?.recalled !== undefined || choice?.source === "known" || choice?.source === "parties";
    if (!choice || isStated(choice) || isSettled) continue;
    const labels = labelsIn(recalled.history, name);
    if (recalled.isSure && labels.length > 0 && labels.every((label) => label === null))
      checkAbsent(decoded, name, choice);
    else if (!recalled.roles.name.includes(name)) compare(decoded, recalled, name, choice, own);
  }
}
