import type { Table, TableKind } from "./table.ts";

/** Reads a workbook or a CSV file, by its ending. Their libraries are loaded only then. */
export async function readTable(path: string, kind: TableKind): Promise<Table> {
  if (/\.(?:xls[xmb]?|ods)$/i.test(path)) return (await import("./read-workbook.ts")).readWorkbook(path, kind);
  return (await import("./read-csv.ts")).readCsv(path, kind);
}
