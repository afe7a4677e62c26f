import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { stemOf } from "@kie/document";
import { mayHoldWords, ownersOf } from "./words-files.ts";

/** What datasets and operating systems leave beside documents. */
const COMPANION =
  /^(\..*|labels\.(jsonl|csv)|schema\.json|thumbs\.db|desktop\.ini|__macosx|(readme|licen[cs]e)(\.(md|txt))?)$/i;

/**
 * Expands folders, at any depth and in sorted order, into the documents that they hold. Any other path is kept as it
 * is, even if it is missing, so that reading it reports the fault.
 */
export async function listDocuments(paths: readonly string[]): Promise<string[]> {
  const lists = await Promise.all(paths.map(async (path) => ((await isFolder(path)) ? listFolder(path) : [path])));
  return lists.flat();
}

async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

async function listFolder(folder: string): Promise<string[]> {
  const all = await readdir(folder, { withFileTypes: true }).catch(() => undefined);
  if (!all) return [folder];
  const entries = all.filter(({ name }) => !COMPANION.test(name)).sort((a, b) => (a.name < b.name ? -1 : 1));
  const words = new Set<string>();
  for (const { name } of entries) if (await mayHoldWords(join(folder, name))) words.add(name);
  const stems = new Set(entries.filter((e) => !e.isDirectory() && !words.has(e.name)).map((e) => stemOf(e.name)));
  const lists: string[][] = [];
  for (const entry of entries) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) lists.push(await listFolder(path));
    else if (!words.has(entry.name) || !ownersOf(entry.name).some((stem) => stems.has(stem))) lists.push([path]);
  }
  return lists.flat();
}
