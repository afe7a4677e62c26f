import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { mkdir, readdir, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { writeWhole } from "@kie/document/node";

/** JSON files in a hidden folder among the documents, since their words are as private as they are. */
export interface Cache {
  /** Undefined if it is missing or damaged. */
  get<T>(name: string): T | undefined;
  /** Where the folder is read-only or full, the value is kept in memory. */
  set(name: string, value: unknown): Promise<void>;
  keepOnly(names: string[]): Promise<void>;
}

export const INDEX = "index";

export const digestOf = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 20);

const rootOf = (folder: string): string => join(folder, ".kie-cache", "memory");
const pathOf = (folder: string, name: string): string => join(rootOf(folder), `${name}.json`);

export async function openCache(folder: string): Promise<Cache> {
  const root = rootOf(folder);
  const unsaved = new Map<string, unknown>();
  const { mode } = await stat(folder);
  // The system would let root write even to a folder that is marked read-only.
  const isWritable = (mode & 0o222) !== 0;
  const made = isWritable && (await mkdir(root, { recursive: true }).catch(() => undefined));
  if (made) await writeFile(join(root, "..", ".gitignore"), "*\n").catch(() => {});

  const write = (name: string, value: unknown): Promise<boolean> =>
    writeWhole(pathOf(folder, name), (partial) => writeFile(partial, JSON.stringify(value), { mode: mode & 0o666 }), {
      shared: true,
    }).then(
      () => true,
      () => false,
    );

  return {
    get(name) {
      try {
        return unsaved.get(name) ?? JSON.parse(readFileSync(pathOf(folder, name), "utf8"));
      } catch {
        return undefined;
      }
    },
    async set(name, value) {
      if (isWritable && (await write(name, value))) unsaved.delete(name);
      else unsaved.set(name, value);
    },
    async keepOnly(names) {
      const kept = new Set(names);
      for (const name of unsaved.keys()) if (!kept.has(name)) unsaved.delete(name);
      for (const file of isWritable ? await readdir(root).catch(() => []) : []) {
        if (file.endsWith(".json") && !kept.has(file.slice(0, -5))) await rm(join(root, file)).catch(() => {});
      }
    },
  };
}

/**
 * Erases at once what is cached of a document that has left a folder. It would otherwise stay until the next is read.
 *
 * @param file its path within the folder
 */
export async function eraseCached(folder: string, file: string): Promise<void> {
  for (const name of [digestOf(file), INDEX]) await rm(pathOf(folder, name), { force: true });
}
