import { type Field, hasLegalForm, typeOf } from "@kie/document";
import { distance } from "fastest-levenshtein";
import { checkTaxId } from "../candidates/check-tax-id.ts";
import type { Mention } from "../candidates/mention.ts";
import { type Pool, poolMentions } from "../candidates/pool-mentions.ts";

/** What a model found of one field, or of one cell of a record. */
export interface Findings {
  /** The values, best first. */
  pools: Pool[];
  /** The probability of the best span that could not be read. */
  unreadable: number;
  /** The value was found by the schema's pattern, not by the model. */
  fallback?: boolean;
}

/** The value chosen for a field, with the evidence on it. */
export interface Choice extends Pool {
  /** Other values, most probable first. */
  rivals: Pool[];
  /** The probability of the best span with another value, or with none that could be read. */
  rivalProbability: number;
  /** The lowest OCR confidence among its words. */
  legibility: number;
  fallback: boolean;
  /** Whether it passes its type's checksum, if there is one. */
  checksum?: boolean;
  /** It is a company's full name. */
  hasLegalForm?: boolean;
  /** It is printed once more. */
  isEchoed?: boolean;
  /** It is the name in a web or email address. */
  hasDomain?: boolean;
  /** It is a catch-all or a default, which the page doesn't state. */
  isGuess?: boolean;
  /** Arithmetic bears it out. */
  confirmed: boolean;
  /** For each rule that does, the other single fields in it. */
  confirmedWith?: string[][];
  /** The confidence that known documents or the list of parties give it, whatever the model's calibration. */
  recalled?: number;
  /** A check found fault with it, or it is only a catch-all. */
  forcesReview: boolean;
}

/** Choices by their fields' names: a document's single fields, or one record's. A field that was not found has none. */
export type Choices = Map<string, Choice>;

/** A valid IBAN that is less probable than this is somebody else's, unless it is the invalid one, read better. */
const MIN_VALID = 0.05;
/** Two IBANs of one bank differ in their check digits and at least one more. */
export const MAX_MISREAD = 2;

/** Undefined if the value has none. */
export function checksumOf(field: Field, { mention, source }: Pool): boolean | undefined {
  const { isValid, isTaxId } = typeOf(field);
  // A tax ID's check digits only show whether it was read right, and a stated one was not read.
  const country = isTaxId && !source ? checkTaxId(mention.value ?? "") : undefined;
  return country === undefined ? isValid?.(mention.value ?? "") : country !== false;
}

function isMisreading({ mention: invalid }: Pool, { mention: valid }: Pool): boolean {
  const overlaps = invalid.words.some((word) => valid.words.includes(word));
  return overlaps || distance(invalid.value ?? "", valid.value ?? "") <= MAX_MISREAD;
}

/** Puts a value whose checksum holds before those whose checksums fail, and counts those that are misreadings of it as evidence for it. */
function validFirst(field: Field, pools: Pool[]): Pool[] {
  const isValid = (pool: Pool) => checksumOf(field, pool);
  // A value that can't be checked gives way only to a better reading of itself.
  const least = pools.length > 0 && isValid(pools[0]) === undefined ? Infinity : MIN_VALID;
  const valid = pools.find((pool) => isValid(pool) && (pool.probability >= least || isMisreading(pools[0], pool)));
  if (!valid) return pools;
  const same = new Set(pools.filter((pool) => pool === valid || (!isValid(pool) && isMisreading(pool, valid))));
  const [{ probability }] = same;
  return [{ ...valid, probability }, ...pools.filter((pool) => !same.has(pool))];
}

/** Whether a value is only the choice that stands for any other text. */
export const isCatchAll = ({ choices }: Field, { mention }: Pool): boolean =>
  choices?.[mention.value ?? ""]?.length === 0;

/** Any heading may be mistaken for a catch-all, and a date may lack its year. A span that says more comes first, unless it is faint. */
function knownFirst(field: Field, pools: Pool[]): Pool[] {
  const known = pools.find(
    (pool) => pool.probability >= 0.1 && !isCatchAll(field, pool) && pool.mention.readings.length > 0,
  );
  return known ? [known, ...pools.filter((pool) => pool !== known)] : pools;
}

/** @param readings each candidate's probability, and its mention if it could be read */
export function gatherFindings(field: Field, readings: { probability: number; mention?: Mention }[]): Findings {
  const pools = poolMentions(
    field.type,
    readings.flatMap(({ mention }) => mention ?? []),
  );
  return {
    pools: typeOf(field).isValid || typeOf(field).isTaxId ? validFirst(field, pools) : knownFirst(field, pools),
    unreadable: readings.reduce((most, { probability, mention }) => (mention ? most : Math.max(most, probability)), 0),
  };
}

/** Takes `pool` for the field's value, against the rest of what was found. */
export function choose(field: Field, pool: Pool, findings: Findings = { pools: [], unreadable: 0 }): Choice {
  const { value, words } = pool.mention;
  const rivals = findings.pools.filter((other) => other !== pool && (value === null || other.mention.value !== value));
  return {
    ...pool,
    sameText: field.verbatim ? pool.sameText : undefined,
    rivals,
    rivalProbability: rivals.reduce((most, { probability }) => Math.max(most, probability), findings.unreadable),
    legibility: words.reduce((least, { confidence = 1 }) => Math.min(least, confidence), 1),
    fallback: Boolean(findings.fallback) && findings.pools.includes(pool),
    checksum: checksumOf(field, pool),
    hasLegalForm: typeOf(field).isName && hasLegalForm(value ?? ""),
    isGuess: isCatchAll(field, pool) || (field.default !== undefined && pool.source === "derived"),
    confirmed: false,
    forcesReview: isCatchAll(field, pool),
  };
}

/** Whether its issuer stated it for programs to read, so that it can't have been misread. */
export const isStated = (pool?: Pick<Pool, "source">): boolean => pool?.source === "xml" || pool?.source === "qr";

/** Whether enough confidence would get it accepted. */
export function isAcceptable(choice: Choice): boolean {
  const { mention, places, fallback, checksum, confirmed, forcesReview } = choice;
  const repeated = places.filter(({ probability }) => probability >= 0.5).length > 1;
  if (mention.isIllegible && !confirmed && !checksum && !repeated) return false;
  if ((mention.cut || (mention.unchecked && !choice.isEchoed)) && !confirmed) return false;
  if (mention.confusable && !repeated && !checksum) return false;
  return (
    mention.value !== null && !mention.doubtful && !mention.suspect && !fallback && checksum !== false && !forcesReview
  );
}
