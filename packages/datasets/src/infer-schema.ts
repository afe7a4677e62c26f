import { type FieldType, parseAmount, parseCurrency, parseDate, type Schema } from "@kie/document";
import type { Example } from "./dataset.ts";

type Value = string | number;

/** The share of a field's values that must suit a type. The rest may be typing errors. */
const AGREEMENT = 0.8;
const AMOUNT_NAME = /amount|amt|total|price|tax$|vat$|sum$|fee|cost|balance/i;

/** A schema with a field for every name in the labels, typed by its values. */
export function inferSchema(examples: readonly Pick<Example, "fields">[]): Schema {
  const values = new Map<string, Value[]>();
  for (const [name, value] of examples.flatMap(({ fields }) => Object.entries(fields))) {
    if (!values.has(name)) values.set(name, []);
    if (value !== null) values.get(name)?.push(value);
  }
  return { fields: Object.fromEntries([...values].map(([name, some]) => [name, { type: inferType(name, some) }])) };
}

function inferType(name: string, values: Value[]): FieldType {
  if (values.length === 0) return "text";
  const texts = values.map(String);
  const share = (suits: (text: string) => boolean): number => texts.filter(suits).length / texts.length;
  if (share((text) => /\D/.test(text) && parseDate(text).length > 0) >= AGREEMENT) return "date";
  if (share((text) => parseAmount(text).length > 0) >= AGREEMENT) {
    // Whole numbers may as well be serial numbers, and then only the name can tell.
    if (share((text) => /[.,]\d|\p{Sc}/u.test(text)) > 1 - AGREEMENT || AMOUNT_NAME.test(name)) return "amount";
  }
  if (share((text) => parseCurrency(text).length > 0) >= AGREEMENT) return "currency";
  return share((text) => /\d/.test(text) && !/\p{L}{3}[\s,]+\p{L}|\d\s+\p{L}{5}|\p{L}{5}\s+\d/u.test(text)) >= AGREEMENT
    ? "identifier"
    : "text";
}
