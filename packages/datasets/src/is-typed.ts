import type { FieldType } from "@kie/document";

/** Whether a label gives a value and not its print: a number for an amount, or an ISO date. */
export function isTyped(label: string | number, type: FieldType): boolean {
  if (type === "amount") return typeof label === "number";
  return type === "date" && /^\d{4}-\d\d-\d\d$/.test(String(label));
}
