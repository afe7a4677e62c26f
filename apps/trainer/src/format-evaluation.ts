import type { Evaluation, EvaluationScore } from "./judge-predictions.ts";

const HEADER = ["field", "compare", "precision", "recall", "strict F1", "findable", "of", "accepted", "right"];

const percent = (fraction?: number | null): string =>
  typeof fraction === "number" ? (100 * fraction).toFixed(2) : "-";

function cells({ strict, findable, accepted }: EvaluationScore): string[] {
  return [
    ...[strict.precision, strict.recall, strict.f1, findable.count > 0 ? findable.accuracy : null].map(percent),
    String(findable.count),
    ...[accepted?.share, accepted?.precision].map(percent),
  ];
}

/** An evaluation as a table of percentages. */
export function formatEvaluation(evaluation: Evaluation): string {
  const { documents, fields, against } = evaluation;
  const rows = [
    HEADER,
    ...Object.entries(fields).map(([name, field]) => [
      name.replace(/\p{C}/gu, "\uFFFD"),
      field.compare,
      ...cells(field),
    ]),
    ["all", "", ...cells(evaluation)],
  ];
  const widths = HEADER.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const lines = rows.map((row) =>
    row.map((cell, i) => (i < 2 ? cell.padEnd(widths[i]) : cell.padStart(widths[i]))).join("  "),
  );
  lines.push("", `Documents: ${documents}`);
  if (against) {
    lines.push(
      `The other predictions: strict F1 ${percent(against.strict.f1)}, findable ${percent(against.findable.accuracy)}`,
      `Right only here: ${against.onlyFirst}, only there: ${against.onlySecond}, McNemar's p: ${against.p.toPrecision(3)}`,
    );
  }
  return lines.join("\n");
}
