import { type Box, memberName, type Schema, type Warning } from "@kie/document";

export type Status = "accepted" | "review";

/** Where a value came from, if not from the page: arithmetic on other values, an e-invoice's XML, a payment code, or memory. */
export type Source = "derived" | "xml" | "qr" | "known" | "parties";

/** A value, and where it stands. */
export interface Reading {
  /** As printed. */
  text: string;
  /** Typed. Null if the text is ambiguous, or a date with no year. */
  value: string | null;
  /** Counted from 1. A value with a `source` may stand on no page. */
  page?: number;
  /** On the page as the file shows it, in its pixels or points, from the top left. */
  box?: Box;
}

export interface FieldResult extends Reading {
  /** The probability of being right: calibrated, or the model's own if it has no calibration. */
  confidence: number;
  status: Status;
  /** Other readings of the same text, then the likeliest rival spans. */
  candidates: Reading[];
  source?: Source;
}

/** Every field of the schema, null where it was not found. A group's name holds a list, which `recordsOf` gives. */
export type Fields = Record<string, FieldResult | null>;

type AnyFields = Record<string, FieldResult | null | Fields[]>;

type Reported<Declared> = {
  [Name in keyof Declared as Declared[Name] extends { hidden: true } ? never : Name]: FieldResult | null;
};

/** The fields of a schema that is known at compile time, with a list of records for each group. */
export type FieldsOf<Known extends Schema> = Reported<Known["fields"]> &
  (Known extends { groups: infer Groups extends object }
    ? { [Name in keyof Groups]: Groups[Name] extends { fields: infer Members } ? Reported<Members>[] : never }
    : unknown);

export interface Result<Found = Fields> {
  /** The path, if the document came from one. */
  file?: string;
  /** With `split`: its first and last page in the file, counted from 1. */
  pages?: [first: number, last: number];
  /** `name@version` */
  model: string;
  /** The OCR engine that read the document: `paddle` or `tesseract`. Absent if it needed none. */
  ocr?: string;
  status: Status;
  /**
   * The probability that it is harmless to act on: that its required values, and the sum to pay, are right. A result
   * that was stored without one has none.
   */
  confidence?: number;
  warnings: Warning[];
  /** With `parties`: the supplier, as it is listed. */
  party?: { id?: string; name: string };
  /** With `known`: the confirmed documents that it was compared with. */
  known?: string[];
  fields: Found;
}

/** What is made of a document's words. */
export type Verdict = Required<Pick<Result, "status" | "confidence" | "warnings" | "fields">>;

/** A group's records, in the document's order. None if the result has no such group. */
export function recordsOf(fields: AnyFields, group: string): Fields[] {
  const records: unknown = fields[group];
  return Array.isArray(records) ? records : [];
}

/** Every value that was found, under its field's name, which in a group is `items.amount`. */
export function valuesOf(fields: AnyFields): { name: string; value: FieldResult }[] {
  return Object.entries(fields).flatMap(([name, value]) => {
    if (!Array.isArray(value)) return value ? [{ name, value }] : [];
    return recordsOf(fields, name)
      .flatMap(valuesOf)
      .map((cell) => ({ ...cell, name: memberName(name, cell.name) }));
  });
}

/**
 * Accepted if every required field is, in each record of its group. Where the schema requires none, every value that
 * was found must be. The document's own checks may still hold it back: `resolveDocument` applies those too.
 */
export function documentStatus(fields: AnyFields, schema: Schema): Status {
  const requiredIn = (declared: Schema["fields"], values: AnyFields) =>
    Object.keys(declared)
      .filter((name) => declared[name].required && !declared[name].hidden)
      .map((name) => values[name] as FieldResult | null);
  const required = Object.entries(schema.groups ?? {})
    .flatMap(([name, group]) => {
      const records = recordsOf(fields, name);
      return (records.length > 0 ? records : [{}]).flatMap((record) => requiredIn(group.fields, record));
    })
    .concat(requiredIn(schema.fields, fields));
  const deciding = required.length > 0 ? required : valuesOf(fields).map(({ value }) => value);
  return deciding.length > 0 && deciding.every((value) => value?.status === "accepted") ? "accepted" : "review";
}
