import { type Dataset, isConll, readConll, readDatasetFolder } from "@kie/datasets";
import { isSroieFolder, readSroie } from "@kie/datasets-sroie";
import type { Reader } from "@kie/read";
import { readCached } from "./read-cached.ts";

/** Opens a dataset folder, CoNLL or a folder in SROIE's layout, and prints what was left out of its labels. */
export async function openDataset(path: string, reader: Reader): Promise<Dataset> {
  const open = isConll(path) ? readConll : isSroieFolder(path) ? readSroie : readDatasetFolder;
  const dataset = await open(path, (file, { words }) =>
    words ? reader.read(file, { words }) : readCached(reader, file),
  );
  for (const { code, message } of dataset.warnings ?? []) console.error(`warning: ${message} (${code})`);
  return dataset;
}
