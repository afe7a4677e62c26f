import { z } from "zod";

export const FIELD_TYPES = ["text", "amount", "date", "identifier", "currency", "iban", "choice"] as const;

export type FieldType = (typeof FIELD_TYPES)[number];

/** Patterns are sources of regular expressions, matched ignoring case. */
export interface Field {
  type: FieldType;
  /** A document is accepted only if this field is. */
  required?: boolean;
  /** Every match of each is cut from a span's text. */
  remove?: string[];
  /** Only its first match is kept of a span's text. */
  pattern?: string;
  /** Searched for, line by line, when the model finds nothing. */
  fallback?: { pattern: string; pick: "first" | "last" | "largest" };
  /** For a `choice`: each value, with the phrases that state it. */
  choices?: Record<string, string[]>;
  /** Learnt and weighed as evidence for other fields, but not reported. */
  hidden?: boolean;
}

/** Fields that repeat together, as an invoice's line items do. */
export interface Group {
  fields: Record<string, Field>;
}

export interface Schema {
  fields: Record<string, Field>;
  groups?: Record<string, Group>;
}

function compiles(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

const pattern = z.string().refine(compiles, "not a regular expression");

const fieldsShape = z.record(
  z.string().min(1),
  z.strictObject({
    type: z.enum(FIELD_TYPES),
    required: z.boolean().optional(),
    remove: z.array(pattern).optional(),
    pattern: pattern.optional(),
    fallback: z.strictObject({ pattern, pick: z.enum(["first", "last", "largest"]) }).optional(),
    choices: z.record(z.string().min(1), z.array(z.string().min(1))).optional(),
    hidden: z.boolean().optional(),
  }),
);

export const schemaShape: z.ZodType<Schema> = z.object({
  fields: fieldsShape,
  groups: z.record(z.string().min(1), z.strictObject({ fields: fieldsShape })).optional(),
});
