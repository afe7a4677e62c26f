import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { KieError } from "@kie/document";

/** The files of a clone whose paths match, sorted. */
export async function findFiles(folder: string, pattern: RegExp): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true }).catch(() => []);
  const files = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  const found = files.filter((file) => pattern.test(file)).sort();
  if (found.length > 0) return found;
  throw new KieError(
    "no-training-data",
    `${folder}: none of the dataset's files is here. Name the folder of its clone.`,
  );
}
