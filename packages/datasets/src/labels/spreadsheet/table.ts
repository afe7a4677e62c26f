import { KieError, type Warning } from "@kie/document";

export interface TableRow {
  /** `row 3`, as a spreadsheet numbers it. */
  place: string;
  cells: string[];
}

export interface Table {
  header: TableRow;
  /** Those below the header that aren't empty, or the header again. */
  rows: TableRow[];
  /** Of a CSV file. */
  delimiter?: string;
  warnings?: Warning[];
}

/** What a spreadsheet is read for. */
export interface TableKind {
  /** The column that every such table has, in lower case. */
  key: string;
  /** It may be the only column. */
  mayBeAlone?: boolean;
  /** Errors have the code `bad-labels` or `bad-parties`. */
  holds: "labels" | "parties";
}

/** A header has the column `key`, in any letter case, and another. */
export function isHeader({ cells }: TableRow, { key, mayBeAlone }: TableKind): boolean {
  return cells.some((cell) => cell.trim().toLowerCase() === key) && (mayBeAlone || cells.filter(Boolean).length > 1);
}

export function noHeader(path: string, { key, holds }: TableKind, advice = ""): KieError {
  const named = holds === "labels" ? "documents" : holds;
  const message = `${path}: it has no header with a column named "${key}". Give that name to the column of the ${named}' names${advice}.`;
  return new KieError(`bad-${holds}`, message);
}

/** @param all a sheet's rows, from its header on */
export function tableOf(all: TableRow[]): Table {
  const [header, ...rows] = all.filter(({ cells }) => cells.some((cell) => cell.trim()));
  // Sheets that were pasted together repeat the header.
  const spelling = ({ cells }: TableRow): string => cells.join("\n").trimEnd();
  return { header, rows: rows.filter((row) => spelling(row) !== spelling(header)) };
}
