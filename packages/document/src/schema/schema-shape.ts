import { z } from "zod";
import { FIELD_TYPES } from "../values/field-types.ts";
import type { Schema } from "./schema.ts";
import { schemaFaults } from "./schema-faults.ts";

function compiles(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

const pattern = z.string().refine(compiles, "not a regular expression");
const name = z.string().optional();
const names = z.array(z.string()).min(1);

const fieldsShape = z.record(
  z.string().min(1),
  z.strictObject({
    type: z.enum(FIELD_TYPES),
    required: z.boolean().optional(),
    floor: z.number().gt(0).lt(1).optional(),
    verbatim: z.boolean().optional(),
    confirm: z.boolean().optional(),
    percent: z.boolean().optional(),
    money: z.boolean().optional(),
    local: z.boolean().optional(),
    default: name,
    differsFrom: name,
    remove: z.array(pattern).optional(),
    pattern: pattern.optional(),
    fallback: z.strictObject({ pattern, pick: z.enum(["first", "last", "largest"]) }).optional(),
    choices: z.record(z.string().min(1), z.array(z.string().min(1))).optional(),
    refuse: names.optional(),
    hidden: z.boolean().optional(),
    wraps: z.boolean().optional(),
    derive: z.strictObject({ date: z.string(), days: z.string(), unless: pattern.optional() }).optional(),
    replaces: z.string().optional(),
    cue: pattern.optional(),
  }),
);

const ruleShape = z.strictObject({
  equals: z.union([z.string(), names]),
  add: names.optional(),
  subtract: names.optional(),
  multiply: names.optional(),
  percent: z.boolean().optional(),
  optional: names.optional(),
  derive: z.union([z.boolean(), z.string(), names]).optional(),
  adjusted: z.boolean().optional(),
  onMismatch: z.enum(["review", "flag", "ignore"]).optional(),
});

export const schemaShape: z.ZodType<Schema> = z
  .object({
    fields: fieldsShape,
    groups: z
      .record(z.string().min(1), z.strictObject({ fields: fieldsShape, distinct: z.boolean().optional() }))
      .optional(),
    arithmetic: z.array(ruleShape).optional(),
    payment: z
      .strictObject({
        total: z.string(),
        due: name,
        status: name,
        kind: name,
        account: name,
        localAccount: name,
        taxId: name,
        reference: name,
        payee: name,
        payer: name,
      })
      .optional(),
    tokenized: z.boolean().optional(),
    document: z
      .strictObject({ name: z.string().min(1), identifiedBy: names, eInvoice: z.boolean().optional() })
      .optional(),
  })
  .superRefine((schema, context) => {
    for (const fault of schemaFaults(schema)) context.addIssue({ code: "custom", ...fault });
  });
