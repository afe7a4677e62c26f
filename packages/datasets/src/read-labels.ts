import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { KieError, naming, stemOf } from "@kie/document";
import { fileFinder } from "./file-finder.ts";
import type { LabelRow } from "./label-row.ts";
import { type KnownFields, readCsvLabels } from "./read-csv-labels.ts";
import { readJsonlLabels } from "./read-jsonl-labels.ts";

export const LABELS_FILE = "labels.jsonl";

/** The paths of a folder's `labels.jsonl` and `labels.csv`, in any letter case. */
export function labelsFiles(folder: string): string[] {
  const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
  return names.filter((name) => /^labels\.(jsonl|csv)$/i.test(name)).map((name) => join(folder, name));
}

/**
 * Reads a folder's labels, and gives each row the real name of its file.
 *
 * @param files The paths within the folder, with `/` between their parts
 */
export async function readLabels(
  folder: string,
  files: readonly string[],
  known: KnownFields,
): Promise<{ rows: LabelRow[]; fromSpreadsheet: boolean }> {
  const [path = join(folder, LABELS_FILE), other] = labelsFiles(folder).sort();
  if (other) {
    const message = `${folder}: it has both ${basename(path)} and ${basename(other)}. Keep the one that holds the labels, and move the other away.`;
    throw new KieError("bad-labels", message);
  }
  const fromSpreadsheet = /\.csv$/i.test(path);
  const written = await (fromSpreadsheet ? readCsvLabels(path, known) : readJsonlLabels(path));
  if (written.length === 0) throw new KieError("bad-labels", `${path}: empty. Add a line for each document.`);

  const find = fileFinder(files);
  const placeOfId = new Map<string, string>();
  const rows = written.map((row) =>
    naming(`${path}, ${row.place}`, () => {
      const file = find(row.file);
      const id = stemOf(file);
      if (placeOfId.has(id)) {
        const message = `${placeOfId.get(id)} already labels a file named ${JSON.stringify(id)}. Label each document once, and give it a stem of its own.`;
        throw new KieError("bad-labels", message);
      }
      placeOfId.set(id, row.place);
      return { ...row, file };
    }),
  );
  return { rows, fromSpreadsheet };
}
