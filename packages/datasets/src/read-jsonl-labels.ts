import { parseJson } from "@kie/document";
import { z } from "zod";
import { checkEncoding } from "./check-encoding.ts";
import type { Labels } from "./dataset.ts";
import { type LabelRow, singleSpaced } from "./label-row.ts";
import { parseLines } from "./parse-file.ts";

const exactNumber = z
  .number()
  .refine((number) => Math.abs(number) <= Number.MAX_SAFE_INTEGER, "too long for a number. Put it in quotes.");

const rowShape = z.object({
  file: z.string().trim().min(1),
  fields: z.record(
    z.string().min(1),
    z.union(
      [z.string().transform(singleSpaced), exactNumber, z.null(), z.array(z.unknown())],
      "expected a string, a number or null",
    ),
  ),
});

/** Reads a `labels.jsonl`. An empty string is not labelled. */
export function readJsonlLabels(path: string): Promise<LabelRow[]> {
  return parseLines(path, (line, number) => {
    checkEncoding(line);
    const { file, fields } = parseJson(line, rowShape, "bad-labels");
    const entries = Object.entries(fields);
    return {
      place: `line ${number}`,
      file,
      fields: Object.fromEntries(entries.filter(([, value]) => value !== "" && !Array.isArray(value))) as Labels,
      groups: entries.filter(([, value]) => Array.isArray(value)).map(([name]) => name),
    };
  });
}
