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
import type { LabelRow } from "./label-row.ts";
import { parseFile } from "./parse-file.ts";
import { labelsFiles, readLabels } from "./read-labels.ts";
import { typeBareAmounts } from "./type-bare-amounts.ts";

export const SCHEMA_FILE = "schema.json";

/**
 * Reads a folder of documents with `labels.jsonl` or `labels.csv`, or a parent of such folders named `train` and
 * `test`. No document is opened until its `load` is called.
 *
 * @param read Without it, documents are their `STEM.words.json` alone
 */
export async function readDatasetFolder(folder: string, read?: Read): Promise<Dataset> {
  const splits = findSplits(folder, (path) => labelsFiles(path).length > 0);
  if (splits.length === 0) {
    const message = `${folder}: not a dataset. It needs labels.jsonl or labels.csv, or folders named train and test that have one.`;
    throw new KieError("not-a-dataset", message);
  }
  const declared = await declaredFields([...splits.map(({ path }) => path).reverse(), folder]);
  const examples = { train: [] as Example[], test: [] as Example[] };
  const groups = new Set<string>();
  for (const { split, path } of splits) {
    const files = await filesWithin(path);
    const used = [...new Set(examples.train.flatMap(({ fields }) => Object.keys(fields)))];
    const { rows, fromSpreadsheet } = await readLabels(path, [...files], { declared, used });
    examples[split] = rows.map((row) => ({ ...toExample(path, row, files, read), fromSpreadsheet }));
    for (const name of rows.flatMap((row) => row.groups)) groups.add(name);
  }
  const all = [...examples.train, ...examples.test];
  for (const { fields } of all) for (const name of groups) delete fields[name];

  const schema = { fields: { ...inferSchema(all).fields, ...declared } };
  for (const example of all) if (example.fromSpreadsheet) example.fields = typeBareAmounts(example.fields, schema);
  const warnings = [...groups].map(
    (name): Warning => ({
      code: "group-ignored",
      message: `${folder}: ${JSON.stringify(name)} holds lists, which are not supported, so it is left out.`,
    }),
  );
  return { schema, ...examples, warnings };
}

/** The paths of a folder's files at any depth, with `/` between their parts. */
async function filesWithin(folder: string): Promise<Set<string>> {
  const paths = (await readdir(folder, { recursive: true })).map((name) => name.replaceAll(sep, "/"));
  const folders = new Set(paths.map((path) => posix.dirname(path)));
  return new Set(paths.filter((path) => !folders.has(path)));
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
