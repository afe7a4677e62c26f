import Table from "cli-table3";
import type { Outcome } from "./outcome.ts";
import { printable } from "./printable.ts";

/** The borders, padding, confidence and status of a row. */
const FIXED_WIDTH = 33;

/** One file's fields, for a terminal of `width` columns. */
export function formatTable(outcome: Outcome, width = 100): string {
  if ("error" in outcome) {
    const { file, error } = outcome;
    const cause = error.message.startsWith(`${file}: `) ? error.message.slice(file.length + 2) : error.message;
    return `${printable(file)}  error: ${printable(cause)}\n\n`;
  }
  const rows = Object.entries(outcome.fields).map(([name, field]) => {
    if (!field) return [printable(name), "", "", "not found"];
    const readings = field.candidates
      .filter(({ text, value }) => text === field.text && value)
      .map(({ value }) => value);
    const value = field.value ?? `${field.text} (${readings.join(" or ") || "incomplete"})`;
    return [
      printable(name),
      printable(value),
      `${(Math.floor(field.confidence * 1000) / 10).toFixed(1)}%`,
      field.status,
    ];
  });
  const head = ["Field", "Value", "Confidence", "Status"];
  const longest = (column: number) => Math.max(...[head, ...rows].map((cells) => cells[column].length));
  const room = Math.max(20, width - FIXED_WIDTH - longest(0));
  const table = new Table({
    head,
    colAligns: ["left", "left", "right"],
    style: { head: [], border: [], compact: true },
  });
  // The table's own wrapping would cut a long word short.
  const line = new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S{${room}}`, "gu");
  for (const [name, value, ...rest] of rows) table.push([name, value.match(line)?.join("\n") ?? "", ...rest]);
  const warnings = outcome.warnings.map(({ message }) => `Warning: ${printable(message)}\n`).join("");
  return `${printable(outcome.file)}  ${outcome.status}\n${table}\n${warnings}\n`;
}
