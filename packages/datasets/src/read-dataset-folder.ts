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
import { type Dataset, type Example, labelOf, type Read } from "./dataset.ts";
import { findSplits } from "./find-splits.ts";
import { inferSchema } from "./infer-schema.ts";
import type { LabelRow } from "./label-row.ts";
import { mergeSchemas } from "./merge-schemas.ts";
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
  const declared = await declaredSchema([...splits.map(({ path }) => path).reverse(), folder]);
  const examples = { train: [] as Example[], test: [] as Example[] };
  const ignored = new Set<string>();
  for (const { split, path } of splits) {
    const files = await filesWithin(path);
    const { rows, fromSpreadsheet } = await readLabels(path, [...files], {
      declared,
      used: inferSchema(examples.train),
    });
    examples[split] = rows.map((row) => ({ ...toExample(path, row, files, read), fromSpreadsheet }));
    for (const name of rows.flatMap((row) => row.ignored ?? [])) ignored.add(name);
  }
  const all = [...examples.train, ...examples.test];
  const lists = new Set([...ignored, ...[declared, ...all].flatMap(({ groups = {} }) => Object.keys(groups))]);
  for (const example of all) {
    for (const name of lists) {
      if (labelOf(example.fields, name) === null && !ignored.has(name))
        example.groups = { ...example.groups, [name]: [] };
      else if (Object.hasOwn(example.fields, name)) ignored.add(name);
      delete example.fields[name];
    }
  }

  const schema = mergeSchemas(inferSchema(all), declared);
  for (const example of all.filter(({ fromSpreadsheet }) => fromSpreadsheet)) {
    example.fields = typeBareAmounts(example.fields, schema);
    for (const [name, records] of Object.entries(example.groups ?? {})) {
      const group = schema.groups?.[name] ?? { fields: {} };
      for (const [index, record] of records.entries()) records[index] = typeBareAmounts(record, group);
    }
  }
  const warnings = [...ignored].map(
    (name): Warning => ({
      code: "group-ignored",
      message: `${folder}: ${JSON.stringify(name)} holds lists, so its values that are not lists of records like [{"amount": 9}] are left out.`,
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

/** Each folder's `schema.json`, the later overriding the earlier. */
async function declaredSchema(folders: string[]): Promise<Schema> {
  const paths = folders.map((folder) => join(folder, SCHEMA_FILE)).filter((path) => existsSync(path));
  const schemas = await Promise.all(
    paths.map((path) => parseFile(path, (text) => parseJson(text, schemaShape, "bad-schema"))),
  );
  return schemas.reduce(mergeSchemas, { fields: {} });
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
    ...(Object.keys(row.groups).length > 0 && { groups: row.groups }),
    ...(row.exact && { exact: true }),
    async load({ image = true } = {}) {
      if (words && (words === file || !image || !read)) return parseFile(words, parseWordsJson);
      if (read) return read(file, { words });
      throw new KieError("words-not-found", `${file}: it has no ${id}${WORDS_JSON}. Add one, or pass a reader.`);
    },
  };
}
