import { checkFormat, createCsv, createFieldPicker, splitNames } from "@kie/export";
import { findModels, type Memory, withKnownFields } from "@kie/extract";
import { ublOutput, workbookOutput } from "./file-outputs.ts";
import { formatTable } from "./format-table.ts";
import { type Format, type Output, printedOutput, resumedOutput } from "./output.ts";

export interface OutputOptions {
  format?: "jsonl" | "csv" | "table" | "xlsx" | "ubl";
  /** The fields to keep, between commas. */
  fields?: string;
  /** Gives the CSV a row for each of this group's records. */
  group?: string;
  /** The file for the results, or the folder for UBL. */
  out?: string;
  model?: string;
  split?: boolean;
}

function defaultFormat({ group, out }: OutputOptions): NonNullable<OutputOptions["format"]> {
  if (/\.xlsx$/i.test(out ?? "")) return "xlsx";
  if (group !== undefined || /\.csv$/i.test(out ?? "")) return "csv";
  return out === undefined && process.stdout.isTTY ? "table" : "jsonl";
}

/** Checks the options, before any file is read, and gives where the results go. */
export async function openOutput(options: OutputOptions, memory?: Memory): Promise<Output> {
  const { format = defaultFormat(options), group, out, model, split } = options;
  const fields = splitNames(options.fields);
  checkFormat({ format, fields, group });
  const models = await findModels(model);
  const schemas = withKnownFields(
    models.map(({ manifest }) => manifest.schema),
    memory,
  );
  const manifests = models.map(({ manifest }, at) => ({ ...manifest, schema: schemas[at] }));
  if (format === "xlsx") return workbookOutput(manifests, fields, out);
  if (format === "ubl") return ublOutput(manifests, out);

  function textFormat(): Format {
    if (format === "csv") {
      const { header, rows } = createCsv(schemas, group, fields, split, memory?.parties !== undefined);
      return (outcome, index) => (index === 0 ? header : "") + rows(outcome);
    }
    const pick = createFieldPicker(schemas, fields);
    const width = (out === undefined && process.stdout.columns) || undefined;
    return (outcome) => (format === "table" ? formatTable(pick(outcome), width) : `${JSON.stringify(pick(outcome))}\n`);
  }
  if (out === undefined) return printedOutput(textFormat());
  return resumedOutput(out, manifests, format === "jsonl" && !fields ? undefined : textFormat());
}
