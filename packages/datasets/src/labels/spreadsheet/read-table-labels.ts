import { KieError, naming, type Schema, spanFields } from "@kie/document";
import { caseless, speltAs } from "../../spelt-as.ts";
import { type LabelFile, singleSpaced } from "../label-row.ts";
import { checkDayCounts } from "./check-day-counts.ts";
import { parseCell, unguarded } from "./parse-cell.ts";
import { predictionColumns } from "./prediction-columns.ts";
import { readTable } from "./read-table.ts";

const FILE = "file";

/** The names that a column takes if it differs from one in letter case alone. */
export interface KnownFields {
  /** By `schema.json`. */
  declared: Schema;
  /** By the other split's labels. */
  used: Schema;
}

/** Reads a spreadsheet of labels. Every value is text, so that no zero or digit is lost. */
export async function readTableLabels(path: string, known: KnownFields): Promise<LabelFile> {
  const declared = Object.keys(spanFields(known.declared));
  const { delimiter, header, rows, warnings } = await readTable(path, { key: FILE, holds: "labels" });
  const columns = header.cells.map((cell) =>
    speltAs(singleSpaced(cell), [...declared, ...Object.keys(spanFields(known.used))]),
  );
  const body = rows.map(({ cells }) => cells);
  naming(`${path}, ${header.place}`, () => checkHeader(columns, body, declared));
  const padded = body.every((cells) => cells.length === body[0].length);
  const fileColumn = columns.map(caseless).indexOf(FILE);

  const labels = rows.map(({ place, cells }) =>
    naming(`${path}, ${place}`, () => {
      checkWidth(cells, columns, delimiter, padded);
      const file = unguarded(cells[fileColumn]?.trim() ?? "");
      if (!file) throw new KieError("bad-labels", "it has values but no file. Name the file or remove the row.");
      const entries = cells.flatMap((cell, column) => {
        if (column === fileColumn) return [];
        const name = columns[column];
        const label = naming(`column ${JSON.stringify(name)}`, () => parseCell(singleSpaced(cell)));
        return label === undefined ? [] : [[name, label]];
      });
      return { place, file, fields: Object.fromEntries(entries), groups: {} };
    }),
  );
  checkDayCounts(path, labels, spanFields(known.declared));
  return { rows: labels, warnings };
}

function checkHeader(columns: string[], rows: string[][], declared: string[]): void {
  const keys = columns.map((name) => (declared.includes(name) ? name : caseless(name)));
  const repeated = columns.find((name, column) => name && keys.indexOf(keys[column]) < column);
  if (repeated) {
    throw new KieError("bad-labels", `two columns are named ${JSON.stringify(repeated)}. Rename or remove one.`);
  }
  const extra = predictionColumns(columns, rows).filter((name) => !declared.includes(name));
  if (extra.length > 0) {
    const message = `this looks like the output of kie extract, which holds predictions. Check every value against its document, then remove the columns ${extra.map((name) => JSON.stringify(name)).join(", ")}. If one is a field of yours, name it in schema.json.`;
    throw new KieError("unreviewed-labels", message);
  }
}

/** A delimiter within a value that has no quotes moves the row's later values into the wrong columns. */
function checkWidth(cells: string[], columns: string[], delimiter: string | undefined, padded: boolean): void {
  const stray = cells.findIndex((cell, column) => cell.trim() && !columns[column]);
  const advice = `Put a value that holds ${JSON.stringify(delimiter)} in quotes`;
  if (stray >= 0) {
    const message = `${JSON.stringify(cells[stray])} is in column ${stray + 1}, which has no name. ${delimiter ? `${advice}, or name` : "Name"} the column.`;
    throw new KieError("bad-labels", message);
  }
  // Spare empty cells are harmless if all rows have them alike, unless all may have a decimal comma.
  const splitNumber = cells.some(
    (cell, i) => /^[^\p{L}/]*\d$/u.test(cell) && /^\d{1,3}(?![\d/-])/.test(cells[i + 1] ?? ""),
  );
  if (delimiter && cells.length > columns.length && (!padded || (delimiter === "," && splitNumber))) {
    const message = `it has ${cells.length} cells, but the header has ${columns.length}. ${advice}, or remove the spare cells.`;
    throw new KieError("bad-labels", message);
  }
}
