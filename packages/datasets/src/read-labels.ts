import { join, posix } from "node:path";
import { KieError, parseJson, stemOf } from "@kie/document";
import { z } from "zod";
import type { Labels } from "./dataset.ts";
import { parseLines } from "./parse-file.ts";

export const LABELS_FILE = "labels.jsonl";

/** Spans join their words by single spaces, so a line break or a no-break space in a label could never match. */
const spacedText = z.string().transform((text) => text.replace(/\s+/g, " ").trim());
const exactNumber = z
  .number()
  .refine((number) => Math.abs(number) <= Number.MAX_SAFE_INTEGER, "too long for a number. Put it in quotes.");

const rowShape = z.object({
  file: z.string().trim().min(1),
  fields: z.record(
    z.string().min(1),
    z.union([spacedText, exactNumber, z.null(), z.array(z.unknown())], "expected a string, a number or null"),
  ),
});

export interface LabelRow {
  /** Relative to the folder. */
  file: string;
  fields: Labels;
  /** The names of the fields that hold lists, which are left out of `fields`. */
  groups: string[];
}

/**
 * Reads a folder's `labels.jsonl`. An empty string is not labelled.
 *
 * @param files The paths within the folder, with `/` between their parts
 */
export function readLabels(folder: string, files: ReadonlySet<string>): Promise<LabelRow[]> {
  const lineOfId = new Map<string, number>();
  return parseLines(join(folder, LABELS_FILE), (line, number) => {
    const row = parseJson(line, rowShape, "bad-labels");
    const written = posix.normalize(row.file.replaceAll("\\", "/"));
    const file = [written, written.normalize("NFC"), written.normalize("NFD")].find((name) => files.has(name));
    if (!file) throw missingFile(written, files);
    const id = stemOf(file);
    if (lineOfId.has(id)) {
      const message = `line ${lineOfId.get(id)} already labels a file named ${JSON.stringify(id)}. Give each document one line and a stem of its own.`;
      throw new KieError("bad-labels", message);
    }
    lineOfId.set(id, number);
    const entries = Object.entries(row.fields);
    return {
      file,
      fields: Object.fromEntries(entries.filter(([, value]) => value !== "" && !Array.isArray(value))) as Labels,
      groups: entries.filter(([, value]) => Array.isArray(value)).map(([name]) => name),
    };
  });
}

function missingFile(file: string, files: ReadonlySet<string>): KieError {
  const similar = [...files].find((name) => stemOf(name).toLowerCase() === stemOf(file).toLowerCase());
  const advice = similar ? `Did you mean ${JSON.stringify(similar)}?` : "Add the file or remove the line.";
  return new KieError("file-not-found", `${JSON.stringify(file)} is not in the folder. ${advice}`);
}
