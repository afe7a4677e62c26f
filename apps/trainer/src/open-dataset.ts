import { type Dataset, type Read, readDatasetFolder } from "@kie/datasets";
import { isSroieFolder, readSroie } from "@kie/datasets-sroie";

/** Opens a dataset folder or a folder in SROIE's layout, and prints what was left out of its labels. */
export async function openDataset(path: string, reader: { read: Read }): Promise<Dataset> {
  const open = isSroieFolder(path) ? readSroie : readDatasetFolder;
  const dataset = await open(path, (file, options) => reader.read(file, options));
  for (const { code, message } of dataset.warnings ?? []) console.error(`warning: ${message} (${code})`);
  return dataset;
}
