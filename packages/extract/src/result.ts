import type { Box, Schema, Warning } from "@kie/document";

export type Status = "accepted" | "review";

/** A value, and where it stands. */
export interface Reading {
  /** As printed. */
  text: string;
  /** Typed. Null if the text is ambiguous, or a date with no year. */
  value: string | null;
  /** Counted from 1. */
  page: number;
  /** On the page as the file shows it, in its pixels or points, from the top left. */
  box: Box;
}

export interface FieldResult extends Reading {
  /** The probability of being right: calibrated, or the model's own if it has no calibration. */
  confidence: number;
  status: Status;
  /** Other readings of the same text, then the likeliest rival spans. */
  candidates: Reading[];
}

/** Every field of the schema, null where it was not found. */
export type Fields = Record<string, FieldResult | null>;

export interface Result {
  /** The path, if the document came from one. */
  file?: string;
  /** `name@version` */
  model: string;
  status: Status;
  warnings: Warning[];
  fields: Fields;
}

/** Accepted if every required field is. Where the schema requires none, every field that was found must be. */
export function documentStatus(fields: Fields, schema: Schema): Status {
  const names = Object.keys(schema.fields);
  const required = names.filter((name) => schema.fields[name].required);
  const deciding = required.length > 0 ? required : names.filter((name) => fields[name]);
  return deciding.length > 0 && deciding.every((name) => fields[name]?.status === "accepted") ? "accepted" : "review";
}
