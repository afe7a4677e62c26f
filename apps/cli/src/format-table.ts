import { printable } from "@kie/document";
import { type FieldResult, type Fields, nameOf, recordsOf, valuesOf } from "@kie/extract";
import type { Outcome } from "@kie/extract-pool";
import Table, { type HorizontalAlignment } from "cli-table3";

const MIN_COLUMN = 12;

function shown(field: FieldResult): string {
  const readings = field.candidates.filter(({ text, value }) => text === field.text && value).map(({ value }) => value);
  return field.value ?? `${field.text} (${readings.join(" or ") || "incomplete"})`;
}

/** A table that wraps its widest columns until it fits. */
function draw(cells: string[][], width: number, colAligns: HorizontalAlignment[] = []): string {
  const [head, ...rows] = cells.map((row) => row.map(printable));
  const widths = head.map((name, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), name.length),
  );
  const fits = (cap: number) => widths.reduce((sum, own) => sum + Math.min(own, cap) + 3, 1) <= width;
  let room = width;
  while (room > MIN_COLUMN && !fits(room)) room--;
  // The table's own wrapping would cut a long word short.
  const line = new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S{${room}}`, "gu");
  const table = new Table({ head, colAligns, style: { head: [], border: [], compact: true } });
  for (const row of rows) table.push(row.map((cell) => cell.match(line)?.join("\n") ?? ""));
  return `${table}\n`;
}

function fieldRow([name, field]: [string, FieldResult | null]): string[] {
  if (!field) return [name, "", "", "not found"];
  const value = field.source ? `${shown(field)} (${field.source})` : shown(field);
  return [name, value, `${(Math.floor(field.confidence * 1000) / 10).toFixed(1)}%`, field.status];
}

function drawRecords(group: string, records: Fields[], width: number): string {
  if (records.length === 0) return "";
  const rows = records.map((record, index) => [
    String(index + 1),
    ...Object.values(record).map((field) => (field ? shown(field) : "")),
    valuesOf(record).every(({ value }) => value.status === "accepted") ? "accepted" : "review",
  ]);
  return draw([[group, ...Object.keys(records[0]), "Status"], ...rows], width);
}

/** One file's fields, then its groups, for a terminal of `width` columns. */
export function formatTable(outcome: Outcome, width = 100): string {
  if ("error" in outcome) {
    const { file, error } = outcome;
    const cause = error.message.startsWith(`${file}: `) ? error.message.slice(file.length + 2) : error.message;
    return `${printable(file)}  error: ${printable(cause)}\n\n`;
  }
  const { status, fields } = outcome;
  const rows = Object.entries(fields)
    .filter(([, field]) => !Array.isArray(field))
    .map(fieldRow);
  const head = ["Field", "Value", "Confidence", "Status"];
  const singles = rows.length > 0 ? draw([head, ...rows], width, ["left", "left", "right"]) : "";
  const groups = Object.keys(fields).map((name) => drawRecords(name, recordsOf(fields, name), width));
  const warnings = outcome.warnings.map(({ message }) => `Warning: ${printable(message)}\n`).join("");
  const party = outcome.party?.id === undefined ? "" : `  party ${printable(outcome.party.id)}`;
  return `${printable(nameOf(outcome))}  ${status}${party}\n${singles}${groups.join("")}${warnings}\n`;
}
