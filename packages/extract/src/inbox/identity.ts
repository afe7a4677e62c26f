import { type Document, digitLike, type Field, fold, pageText, type Schema, typeOf, valueKey } from "@kie/document";

/** A value that helps to tell one document from another. */
export interface Clue {
  field: string;
  /** What two readings of the value share. Where the text is ambiguous, there is one for each meaning. */
  keys: string[];
  confidence: number;
}

/** What tells a document from others, whatever its type calls the fields. It is plain data. */
export interface Identity {
  number?: Clue;
  total?: Clue;
  date?: Clue;
  issuer?: Clue;
  /** An invoice and the credit note that cancels it may share all else. */
  kind?: Clue;
  /** The issuer's account, which a misread name doesn't change. */
  account?: Clue;
  /** The times of day on a document with no number. They tell two like purchases of one day apart. */
  times?: string[];
}

/** A field of a result, or a confirmed value, which needs only its `value`. */
export interface KnownValue {
  value: string | null;
  text?: string;
  confidence?: number;
  candidates?: { text: string; value: string | null }[];
}

/** Letters and digits alone, with the letters that OCR takes for digits as those digits. */
export const looseKey = (text: string): string =>
  fold(text)
    .replace(/[^\p{L}\d]/gu, "")
    .replace(/./g, (character) => digitLike(character) ?? character);

export const shareKey = (a?: Clue, b?: Clue): boolean => Boolean(a?.keys.some((key) => b?.keys.includes(key)));

/** The field that plays each part. A schema with neither `identifiedBy` nor `payment` has none. */
function rolesOf({ fields, document, payment }: Schema): Partial<Record<keyof Identity, string>> {
  if (!document && !payment) return {};
  const first = (names: string[], type: Field["type"]) =>
    names.find((name) => fields[name].type === type && !fields[name].hidden);
  const [identifying, all] = [document?.identifiedBy ?? [], Object.keys(fields)];
  const required = all.filter((name) => fields[name].required);
  return {
    number: first(identifying, "identifier"),
    total: payment?.total ?? first(identifying, "amount"),
    date: first([...identifying, ...required], "date"),
    issuer: payment?.payee ?? first([...required, ...all], "name") ?? first([...required, ...all], "text"),
    kind: payment?.kind,
    account: payment?.account,
  };
}

function clueOf(name: string, field: Field, found: KnownValue): Clue | undefined {
  const { value, text, confidence = 1, candidates = [] } = found;
  // The choice that stands for any other text says nothing.
  if (value !== null && field.choices?.[value]?.length === 0) return undefined;
  const readings =
    value === null ? candidates.filter((other) => other.text === text).map(({ value }) => value) : [value];
  const { isNumber, isProse } = typeOf(field);
  const keyOf = (reading: string) => {
    if (isProse)
      return fold(reading)
        .replace(/[^\p{L}\d]+/gu, " ")
        .trim();
    // A credit note's minus may be printed, or left to its title.
    return isNumber ? valueKey(field.type, reading).replace(/^-/, "") : looseKey(reading);
  };
  const keys = readings.flatMap((reading) => (reading && keyOf(reading)) || []);
  return keys.length > 0 ? { field: name, keys, confidence } : undefined;
}

/**
 * @param fields a result's, or confirmed values as `{ name: { value } }`
 * @param document its words, where they are at hand
 * @returns undefined if the schema doesn't say what identifies a document
 */
export function identify(
  fields: Record<string, KnownValue | null | undefined>,
  schema: Schema,
  document?: Document,
): Identity | undefined {
  const roles = rolesOf(schema);
  if (!roles.number && !roles.total) return undefined;
  const clues = Object.entries(roles).flatMap(([role, name]) => {
    const clue = name && fields[name] && clueOf(name, schema.fields[name], fields[name]);
    return clue ? [[role, clue]] : [];
  });
  const text = roles.number ? "" : (document?.pages.map(pageText).join(" ") ?? "");
  const times = Array.from(
    text.matchAll(/(?<![\d:])0?(1?\d|2[0-3]):([0-5]\d)(?!\d)/g),
    (time) => `${time[1]}:${time[2]}`,
  );
  return { ...Object.fromEntries(clues), ...(times.length > 0 && { times: [...new Set(times)] }) };
}
