import type { Schema } from "@kie/document";
import { stringify } from "csv-stringify/sync";
import type { Outcome } from "./outcome.ts";
import { printable } from "./printable.ts";

const OWN_COLUMNS = ["file", "status", "warnings", "error"];

/** A cell that a spreadsheet would run gets an apostrophe in front. A negative number is left to be one. */
function row(cells: (string | number | null | undefined)[]): string {
  return stringify([cells], {
    quoted_match: /;/,
    cast: { string: (cell) => ({ value: printable(cell), escape_formulas: !/^-\d+(\.\d+)?$/.test(cell) }) },
  });
}

export function csvHeader({ fields }: Schema): string {
  const columns = Object.keys(fields).flatMap((name) => [
    OWN_COLUMNS.includes(name) ? `${name}.value` : name,
    ...["text", "confidence", "status"].map((part) => `${name}.${part}`),
  ]);
  return row([...OWN_COLUMNS.slice(0, 2), ...columns, ...OWN_COLUMNS.slice(2)]);
}

export function csvRow(outcome: Outcome, { fields }: Schema): string {
  const [result, error] = "error" in outcome ? [undefined, outcome.error] : [outcome, undefined];
  const cells = Object.keys(fields).flatMap((name) => {
    const field = result?.fields[name];
    return [field?.value, field?.text, field?.confidence, field?.status];
  });
  const warnings = result?.warnings.map(({ code }) => code).join(" ");
  return row([outcome.file, result?.status ?? "error", ...cells, warnings, error?.message]);
}
