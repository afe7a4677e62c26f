import { type Example, isTyped } from "@kie/datasets";
import { type FieldType, parseValue, type Schema, valueKey } from "@kie/document";
import type { PredictedField } from "./read-predictions.ts";

export const COMPARISONS = ["exact", "loose", "value"] as const;

export type Comparison = (typeof COMPARISONS)[number];

/**
 * How to compare each field. Amounts and dates go by value if their labels are typed, and the other fields do if all of
 * those do. A few ISO dates among printed ones are themselves as printed.
 */
export function chooseComparisons(
  schema: Schema,
  examples: readonly Example[],
  override?: Comparison,
): Record<string, Comparison> {
  const typed = new Map<string, boolean>();
  for (const [name, { type }] of Object.entries(schema.fields)) {
    const labels = examples.flatMap(({ fields }) => fields[name] ?? []);
    if (labels.length === 0 || (type !== "amount" && type !== "date")) continue;
    const count = labels.filter((label) => isTyped(label, type)).length;
    typed.set(name, count > (type === "date" ? labels.length / 2 : 0));
  }
  const allTyped = typed.size > 0 && [...typed.values()].every(Boolean);
  return Object.fromEntries(
    Object.keys(schema.fields).map((name) => [name, override ?? ((typed.get(name) ?? allTyped) ? "value" : "exact")]),
  );
}

/** The part of a text that a comparison of texts looks at. */
export function comparedText(comparison: Comparison, text: string): string {
  return comparison === "exact" ? text : text.toLowerCase().replace(/\s/g, "");
}

/** Whether a prediction gives the label. By value, one that is null or could be read in two ways is wrong. */
export function isRight(
  comparison: Comparison,
  type: FieldType,
  label: string | number,
  predicted: PredictedField,
): boolean {
  if (comparison !== "value")
    return comparedText(comparison, String(label)) === comparedText(comparison, predicted.text);
  const values = predicted.value === undefined ? parseValue(type, predicted.text) : [predicted.value];
  const [value] = values;
  if (values.length !== 1 || value === null) return false;
  const readings = typeof label === "number" ? [String(label)] : parseValue(type, label);
  return readings.some((reading) => valueKey(type, reading) === valueKey(type, value));
}
