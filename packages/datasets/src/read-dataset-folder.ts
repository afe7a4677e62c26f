import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join, posix, sep } from "node:path";
import {
  KieError,
  parseJson,
  parseWordsJson,
  type Schema,
  schemaShape,
  stemOf,
  type Warning,
  WORDS_JSON,
} from "@kie/document";
import type { Dataset, Example, Read } from "./dataset.ts";
import { findSplits } from "./find-splits.ts";
import { inferSchema } from "./infer-schema.ts";
import { parseFile } from "./parse-file.ts";
import { LABELS_FILE, type LabelRow, readLabels } from "./read-labels.ts";

export const SCHEMA_FILE = "schema.json";

/**
 * Reads a folder of documents with `labels.jsonl`, or a parent of such folders named `train` and `test`. No document is
 * opened until its `load` is called.
 *
 * @param read Without it, documents are their `STEM.words.json` alone
 */
export async function readDatasetFolder(folder: string, read?: Read): Promise<Dataset> {
  const splits = findSplits(folder, (path) => [LABELS_FILE, "labels.csv"].some((name) => existsSync(join(path, name))));
  if (splits.length === 0) {
    const message = `${folder}: not a dataset. It needs ${LABELS_FILE}, or folders named train and test that have one.`;
    throw new KieError("not-a-dataset", message);
  }
  const examples = { train: [] as Example[], test: [] as Example[] };
  const groups = new Set<string>();
  for (const { split, path } of splits) {
    if (!existsSync(join(path, LABELS_FILE)) && existsSync(join(path, "labels.csv"))) {
      const message = `${join(path, "labels.csv")}: labels in CSV are not supported. Write ${LABELS_FILE}, with lines like {"file": "a.pdf", "fields": {"total": "9.00"}}.`;
      throw new KieError("unsupported-labels", message);
    }
    const files = new Set((await readdir(path, { recursive: true })).map((name) => name.replaceAll(sep, "/")));
    const rows = await readLabels(path, files);
    if (rows.length === 0)
      throw new KieError("bad-labels", `${join(path, LABELS_FILE)}: empty. Add a line for each document.`);
    examples[split] = rows.map((row) => toExample(path, row, files, read));
    for (const name of rows.flatMap((row) => row.groups)) groups.add(name);
  }
  const all = [...examples.train, ...examples.test];
  for (const { fields } of all) for (const name of groups) delete fields[name];

  const inferred = inferSchema(all).fields;
  const declared = await declaredFields([...splits.map(({ path }) => path).reverse(), folder]);
  const warnings = [...groups].map(
    (name): Warning => ({
      code: "group-ignored",
      message: `${folder}: ${JSON.stringify(name)} holds lists, which are not supported, so it is left out.`,
    }),
  );
  return { schema: { fields: { ...inferred, ...declared } }, ...examples, warnings };
}

/** The fields of each folder's `schema.json`, the later overriding the earlier. */
async function declaredFields(folders: string[]): Promise<Schema["fields"]> {
  const paths = folders.map((folder) => join(folder, SCHEMA_FILE)).filter((path) => existsSync(path));
  const schemas = await Promise.all(
    paths.map((path) => parseFile(path, (text) => parseJson(text, schemaShape, "bad-schema"))),
  );
  return Object.fromEntries(schemas.flatMap(({ fields }) => Object.entries(fields)));
}

function toExample(folder: string, row: LabelRow, files: ReadonlySet<string>, read?: Read): Example {
  const id = stemOf(row.file);
  const file = join(folder, row.file);
  const beside = posix.join(posix.dirname(row.file), id + WORDS_JSON);
  const words = files.has(beside) ? join(folder, beside) : undefined;
  return {
    id,
    file,
    words,
    fields: row.fields,
    async load({ image = true } = {}) {
      if (words && (words === file || !image || !read)) return parseFile(words, parseWordsJson);
      if (read) return read(file, { words });
      throw new KieError("words-not-found", `${file}: it has no ${id}${WORDS_JSON}. Add one, or pass a reader.`);
    },
  };
}
