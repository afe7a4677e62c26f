import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { Labels } from "@kie/datasets";
import { KieError } from "@kie/document";
import { readCached } from "@kie/train/data";
import { findFiles } from "./find-files.ts";
import type { Source } from "./source.ts";

interface Line {
  sha256: string;
  type: string;
  issuer: string;
  fields: Labels;
}

/** With more of its files missing than this share, a folder is not the collection that was labelled. */
const MOST_MISSING = 0.1;

/** A collection that has no labels of its own. Ours, in `labels/NAME.jsonl`, know each file by its hash. */
export function labelledByHash(
  name: string,
  labels = new URL(`../../../labels/${name}.jsonl`, import.meta.url),
): Source {
  return async (folder, reader, cache) => {
    const files = new Map<string, string>();
    for (const file of await findFiles(folder, /\.(pdf|jpe?g|png)$/i)) {
      files.set(
        createHash("sha256")
          .update(await readFile(file))
          .digest("hex"),
        file,
      );
    }
    const lines: Line[] = (await readFile(fileURLToPath(labels), "utf8"))
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const examples = lines.flatMap(({ sha256: id, ...labelled }) => {
      const file = files.get(id);
      return file ? [{ ...labelled, id, file, load: () => readCached(reader, file, cache) }] : [];
    });
    if (examples.length >= (1 - MOST_MISSING) * lines.length) return examples;
    const message = `${folder}: only ${examples.length} of the ${lines.length} labelled files of ${name} are here. Name the folder of its clone.`;
    throw new KieError("no-training-data", message);
  };
}
