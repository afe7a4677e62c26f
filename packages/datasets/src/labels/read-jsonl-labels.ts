import { parseJson } from "@kie/document";
import { z } from "zod";
import type { Labels } from "../dataset.ts";
import { checkEncoding } from "../files/check-encoding.ts";
import { parseLines } from "../files/parse-file.ts";
import { checkName } from "../schema/check-names.ts";
import { checkReviewFormat } from "./check-review-format.ts";
import { type LabelRow, singleSpaced } from "./label-row.ts";

const exactNumber = z
  .number()
  .refine((number) => Math.abs(number) <= Number.MAX_SAFE_INTEGER, "too long for a number. Put it in quotes.");

const label = [z.string().transform(singleSpaced), exactNumber, z.null()] as const;
const name = z.string().min(1);
const recordsShape = z.array(z.record(name, z.union(label)));

const rowShape = z.object({
  file: z.string().trim().min(1),
  fields: z.record(name, z.union([...label, z.array(z.unknown())], "expected a string, a number or null")),
  exact: z.unknown().optional(),
  review: z.object({ name: z.string() }).optional().catch(undefined),
});

const labelled = (entries: [string, unknown][]): Labels =>
  Object.fromEntries(entries.filter(([, value]) => value !== "" && !Array.isArray(value))) as Labels;

/** Reads a `labels.jsonl`. An empty string is not labelled, and a list of objects is a group's records. */
export function readJsonlLabels(path: string): Promise<LabelRow[]> {
  return parseLines(path, (line, _, place) => {
    checkEncoding(line);
    checkReviewFormat(line);
    const { file, fields, exact, review } = parseJson(line, rowShape, "bad-labels");
    // The validator leaves this one key out without a word.
    if (line.includes("__proto__")) JSON.parse(line.trim(), checkName);
    const entries = Object.entries(fields);
    const lists = entries
      .filter(([, value]) => Array.isArray(value))
      .map(([name, list]) => ({ name, records: recordsShape.safeParse(list).data }));
    const groups = lists.flatMap(({ name, records }) =>
      records ? [[name, records.map((record) => labelled(Object.entries(record)))]] : [],
    );
    return {
      place,
      file,
      ...review,
      fields: labelled(entries),
      groups: Object.fromEntries(groups),
      exact: exact === true,
      ignored: lists.filter(({ records }) => !records).map(({ name }) => name),
    };
  });
}
