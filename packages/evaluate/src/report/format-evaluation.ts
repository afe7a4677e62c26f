import { printable } from "@kie/document";
import type { Score } from "@kie/metrics";
import type { Evaluation, EvaluationScore, FieldScore } from "../scores.ts";

const HEADER = ["field", "compare", "precision", "recall", "strict F1", "findable", "of", "accepted", "right"];

export const percent = (fraction?: number | null): string =>
  typeof fraction === "number" ? (100 * fraction).toFixed(2) : "-";

function cells({ strict, findable, accepted }: Score & Partial<EvaluationScore>): string[] {
  return [
    ...[strict.precision, strict.recall, strict.f1, findable.count > 0 ? findable.accuracy : null].map(percent),
    String(findable.count),
    ...[accepted?.share, accepted?.precision].map(percent),
  ];
}

/** The header, the single fields and their pool, then each group's fields and its whole records. */
export function evaluationRows(evaluation: Evaluation): string[][] {
  const rowsOf = (fields: Record<string, FieldScore>): string[][] =>
    Object.entries(fields).map(([name, field]) => [printable(name), field.compare, ...cells(field)]);
  const singles = rowsOf(evaluation.fields);
  return [
    HEADER,
    ...singles,
    ...(singles.length > 0 ? [["all", "", ...cells(evaluation)]] : []),
    ...Object.entries(evaluation.groups).flatMap(([name, { fields, records }]) => [
      ...rowsOf(fields),
      [`${printable(name)} (records)`, "", ...cells(records)],
    ]),
  ];
}

/** What the table doesn't hold, a sentence a line. */
export function evaluationNotes({ documents, micro, macro, whole, invented, against }: Evaluation): string[] {
  return [
    `Documents: ${documents}`,
    `F1 over all values: micro ${percent(micro.f1)}, macro ${percent(macro.f1)}`,
    whole && `Accepted whole: ${whole.accepted}, of which with an error: ${whole.wrong}`,
    whole &&
      whole.wrong > 0 &&
      whole.harmful !== null &&
      `Of those, with an error in a required value or in what is paid: ${whole.harmful}`,
    invented.absent > 0 &&
      `Values given for absent fields: ${invented.count} of ${invented.absent}, of which accepted: ${invented.accepted}`,
    against &&
      `The other predictions: strict F1 ${percent(against.strict.f1)}, findable ${percent(against.findable.accuracy)}`,
    against &&
      `Right only here: ${against.onlyFirst}, only there: ${against.onlySecond}, McNemar's p: ${against.p.toPrecision(3)}`,
  ].filter((line) => typeof line === "string");
}

/** Rows as lines of columns. The first `texts` columns stand to the left, and the rest to the right. */
export function alignRows(rows: string[][], texts: number): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    row.map((cell, i) => (i < texts ? cell.padEnd(widths[i]) : cell.padStart(widths[i]))).join("  "),
  );
}

/** An evaluation as a table of percentages. */
export function formatEvaluation(evaluation: Evaluation): string {
  return [...alignRows(evaluationRows(evaluation), 2), "", ...evaluationNotes(evaluation)].join("\n");
}
