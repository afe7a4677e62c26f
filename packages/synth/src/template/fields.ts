import { type Schema, spanFields } from "@kie/document";
import { invoiceSchema } from "../invoice/schema.ts";
import { receiptSchema } from "../receipt/schema.ts";
import type { Genre } from "./template.ts";

type FieldKind = "amount" | "date" | "identifier" | "text";

export const SCHEMAS: Record<Genre, Schema> = { invoices: invoiceSchema, receipts: receiptSchema };

const KINDS: Record<string, FieldKind> = {
  amount: "amount",
  date: "date",
  identifier: "identifier",
  iban: "identifier",
};

/** A template of either genre may name these, though its schema lacks some. Their words then get no label. */
const COLUMNS = ["items.position", "items.taxRate", "taxes.rate", "taxes.base", "taxes.amount"];

const kindsOf = (schema: Schema): Map<string, FieldKind> =>
  new Map([
    ...COLUMNS.map((name) => [name, "amount"] as const),
    ...Object.entries(spanFields(schema)).map(([name, { type }]) => [name, KINDS[type] ?? "text"] as const),
  ]);

/** What a template may label. */
export const FIELDS: Record<Genre, Map<string, FieldKind>> = {
  invoices: kindsOf(invoiceSchema),
  receipts: kindsOf(receiptSchema),
};
