import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { KieError, naming, stemOf, type Warning } from "@kie/document";
import { fileFinder } from "../files/file-finder.ts";
import type { LabelFile, LabelRow } from "./label-row.ts";
import { readExport } from "./label-studio/read-export.ts";
import { readJsonlLabels } from "./read-jsonl-labels.ts";
import { joinRecordRows } from "./spreadsheet/join-record-rows.ts";
import { type KnownFields, readTableLabels } from "./spreadsheet/read-table-labels.ts";

export const LABELS_FILE = "labels.jsonl";

interface LabelFormat {
  /** Of its file in a dataset folder. */
  name: RegExp;
  /** A folder's labels are its file of the lowest rank. Others are often the source that it was saved from. */
  rank: number;
  isSpreadsheet?: boolean;
  read(path: string, files: readonly string[], known: KnownFields): Promise<LabelFile>;
}

const EXPORT: LabelFormat = { name: /^(labels|project-\d+-at-.*)\.json$/i, rank: 1, read: readExport };

const FORMATS: LabelFormat[] = [
  { name: /^labels\.jsonl$/i, rank: 0, read: async (path) => ({ rows: await readJsonlLabels(path) }) },
  {
    name: /^labels\.csv$/i,
    rank: 0,
    isSpreadsheet: true,
    read: (path, _, known) => readTableLabels(path, known),
  },
  EXPORT,
  {
    name: /^labels\.xlsx$/i,
    rank: 2,
    isSpreadsheet: true,
    read: (path, _, known) => readTableLabels(path, known),
  },
];

const formatOf = (name: string): LabelFormat | undefined => FORMATS.find((format) => format.name.test(name));

/** The paths of the files that may hold a folder's labels. There is one, unless the folder is at fault. */
export function labelsFiles(folder: string): string[] {
  const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder).filter(formatOf) : [];
  const lowest = Math.min(...names.map((name) => formatOf(name)?.rank ?? 0));
  return names.filter((name) => formatOf(name)?.rank === lowest).map((name) => join(folder, name));
}

export function labelsFile(folder: string): string {
  const [path = join(folder, LABELS_FILE), other] = labelsFiles(folder).sort();
  if (other) {
    const message = `${folder}: it has both ${basename(path)} and ${basename(other)}. Keep the one that holds the labels, and move the other away.`;
    throw new KieError("bad-labels", message);
  }
  return path;
}

export const isExport = (path: string): boolean => /\.json$/i.test(path);

/**
 * Reads a labels file, and gives a row for each document, with the real name of its file.
 *
 * @param files The paths within the labels' folder, with `/` between their parts
 * @param mayLack There may be no rows, and one whose file is gone is left out with a warning
 */
export async function readLabels(
  path: string,
  files: readonly string[],
  known: KnownFields,
  mayLack = false,
): Promise<{ rows: LabelRow[]; fromSpreadsheet: boolean; warnings: Warning[] }> {
  // An export that is given by its own path may have any name.
  const { read, isSpreadsheet: fromSpreadsheet = false } = formatOf(basename(path)) ?? EXPORT;
  const { rows: written, warnings = [] } = await read(path, files, known);
  for (const other of files.filter((name) => formatOf(name)?.isSpreadsheet && name !== basename(path))) {
    const message = `${path}: these labels are read, and not those of ${other}. To use that file, move this one away.`;
    warnings.push({ code: "labels-ignored", message });
  }
  if (written.length === 0 && !mayLack)
    throw new KieError("bad-labels", `${path}: empty. Add a line for each document.`);

  const find = fileFinder(files);
  const named = written.flatMap((row) => {
    try {
      return { ...row, file: naming(`${path}, ${row.place}`, () => find(row.file)) };
    } catch (error) {
      if (!mayLack || !(error instanceof KieError) || error.code !== "file-not-found") throw error;
      warnings.push({ code: error.code, message: error.message });
      return [];
    }
  });
  const rows = fromSpreadsheet ? joinRecordRows(path, named, [known.declared, known.used]) : named;
  const placeOfId = new Map<string, string>();
  for (const { place, file } of rows) {
    const id = stemOf(file);
    if (placeOfId.has(id)) {
      const message = `${path}, ${place}: ${placeOfId.get(id)} already labels a file named ${JSON.stringify(id)}. Label each document once, and give it a stem of its own.`;
      throw new KieError("bad-labels", message);
    }
    placeOfId.set(id, place);
  }
  return { rows, fromSpreadsheet, warnings };
}
