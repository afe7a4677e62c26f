import { KieError, type Schema } from "@kie/document";
import { type Exported, hasParty, isSplit } from "./exported.ts";
import { createCsv } from "./tables/create-csv.ts";
import { createWorkbook } from "./tables/create-workbook.ts";
import { createUblWriter } from "./ubl/create-ubl-writer.ts";

export interface FileOptions {
  format: "csv" | "xlsx" | "ubl";
  /** The columns to keep. */
  fields?: string[];
  /** Gives the CSV a row for each of this group's records. */
  group?: string;
}

export interface ExportFile {
  bytes: Uint8Array;
  /** Its media type. */
  type: string;
  extension: string;
}

/** Refuses options that the format would ignore. */
export function checkFormat({ format, fields, group }: Omit<FileOptions, "format"> & { format: string }): void {
  if (group !== undefined && format !== "csv") throw new KieError("bad-arguments", "--group needs --format csv.");
  if (fields && format === "ubl") throw new KieError("bad-arguments", "UBL has every field, so none can be picked.");
}

const WRITERS: Record<
  FileOptions["format"],
  (results: Exported[], schemas: Schema[], options: FileOptions) => Promise<ExportFile>
> = {
  async csv(results, schemas, { group, fields }) {
    const { header, rows } = createCsv(schemas, group, fields, isSplit(results), hasParty(results));
    // Without the mark, Excel takes the file for another encoding.
    const bytes = Buffer.from(`\ufeff${header}${results.map(rows).join("")}`);
    return { bytes, type: "text/csv; charset=utf-8", extension: "csv" };
  },
  async xlsx(results, schemas, { fields }) {
    const workbook = createWorkbook(schemas, fields);
    for (const result of results) workbook.add(result);
    const type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    return { bytes: await workbook.bytes(), type, extension: "xlsx" };
  },
  async ubl(results) {
    const files: Record<string, Uint8Array> = {};
    const write = createUblWriter(async (name, xml) => {
      files[name] = Buffer.from(xml);
      return name;
    });
    let report = "";
    for (const result of results) report += `${JSON.stringify(await write(result))}\n`;
    const { zipSync } = await import("fflate");
    const bytes = zipSync({ ...files, "report.jsonl": Buffer.from(report) });
    return { bytes, type: "application/zip", extension: "zip" };
  },
};

/** Results as one file to download: CSV, a workbook, or a ZIP archive of UBL invoices with a report on each result. */
export async function toFile(results: Exported[], schemas: Schema[], options: FileOptions): Promise<ExportFile> {
  checkFormat(options);
  return WRITERS[options.format](results, schemas, options);
}
