import { existsSync, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { dirname, join, posix, sep } from "node:path";
import {
  KieError,
  naming,
  parseJson,
  parseWordsJson,
  type Schema,
  schemaShape,
  spanFields,
  stemOf,
  type Warning,
  WORDS_JSON,
} from "@kie/document";
import type { Dataset, Example, Read } from "../dataset.ts";
import { findSplits } from "../files/find-splits.ts";
import { parseFile } from "../files/parse-file.ts";
import type { LabelRow } from "../labels/label-row.ts";
import { withRegions } from "../labels/label-studio/with-regions.ts";
import { isExport, labelsFile, labelsFiles, readLabels } from "../labels/read-labels.ts";
import { checkNames } from "../schema/check-names.ts";
import { inferSchema } from "../schema/infer-schema.ts";
import { mergeSchemas } from "../schema/merge-schemas.ts";
import { notADataset } from "./not-a-dataset.ts";
import { typeBareAmounts } from "./type-bare-amounts.ts";

export const SCHEMA_FILE = "schema.json";

/**
 * Reads a folder of documents with `labels.jsonl`, a spreadsheet or a Label Studio export, or a parent of such folders
 * named `train` and `test`. No document is opened until its `load` is called, unless its labels are rectangles alone.
 *
 * @param source The folder, or a Label Studio export within it
 * @param read Without it, documents are their `STEM.words.json` alone
 * @param options With `mayLack`, labels whose file is gone are left out with a warning, and there may be no labels
 */
export async function readDatasetFolder(source: string, read?: Read, { mayLack = false } = {}): Promise<Dataset> {
  const given = isExport(source) && statSync(source, { throwIfNoEntry: false })?.isFile() ? source : undefined;
  const folder = given ? dirname(given) : source;
  const splits = findSplits(folder, (path) => given !== undefined || labelsFiles(path).length > 0);
  if (splits.length === 0) throw await notADataset(folder);
  const warnings: Warning[] = [];
  const declared = await declaredSchema([...splits.map(({ path }) => path).reverse(), folder], warnings);
  const examples = { train: [] as Example[], test: [] as Example[] };
  const ignored = new Set<string>();
  for (const { split, path } of splits) {
    const files = await filesWithin(path);
    const labels = await readLabels(
      given ?? labelsFile(path),
      [...files],
      {
        declared,
        used: inferSchema(examples.train),
      },
      mayLack,
    );
    warnings.push(...labels.warnings);
    for (const row of labels.rows) {
      const example = { ...toExample(path, row, files, read), fromSpreadsheet: labels.fromSpreadsheet };
      examples[split].push(row.regions ? await withRegions(example, row.regions) : example);
      for (const name of row.ignored ?? []) ignored.add(name);
    }
  }
  const all = [...examples.train, ...examples.test];
  for (const name of dropLists(all, declared)) {
    const message = `${folder}: ${SCHEMA_FILE} makes ${JSON.stringify(name)} a single field, so its lists are left out. To learn them, declare it under "groups".`;
    warnings.push({ code: "group-ignored", message });
  }
  for (const name of separateLists(all, declared, ignored)) {
    const message = `${folder}: ${JSON.stringify(name)} holds lists, so its values that are not lists of records like [{"amount": 9}] are left out.`;
    warnings.push({ code: "group-ignored", message });
  }
  const schema = mergeSchemas(inferSchema(all), declared);
  naming(folder, () => checkNames(schema));
  typeBareAmounts(all, schema);
  const guessed = Object.keys(spanFields(schema)).filter((name) => !Object.hasOwn(spanFields(declared), name));
  return { schema, ...examples, warnings, ...(all.some(({ fromSpreadsheet }) => fromSpreadsheet) && { guessed }) };
}

/** Takes out the groups whose names are declared as single fields, and gives those names. */
function dropLists(examples: readonly Example[], declared: Schema): string[] {
  return Object.keys(declared.fields).filter((name) => {
    const holders = examples.flatMap(({ groups }) => (groups && Object.hasOwn(groups, name) ? [groups] : []));
    for (const groups of holders) delete groups[name];
    return holders.length > 0;
  });
}

/** Takes the names of lists out of the single fields, where `null` is an empty group. Gives those that lost a value. */
function separateLists(examples: readonly Example[], declared: Schema, ignored: ReadonlySet<string>): Set<string> {
  const groups = new Set([declared, ...examples].flatMap(({ groups = {} }) => Object.keys(groups)));
  const lost = new Set(ignored);
  for (const name of new Set([...ignored, ...groups])) {
    for (const example of examples.filter(({ fields }) => Object.hasOwn(fields, name))) {
      if (example.fields[name] === null && groups.has(name)) example.groups = { ...example.groups, [name]: [] };
      else lost.add(name);
      delete example.fields[name];
    }
  }
  return lost;
}

/** The paths of a folder's files at any depth, with `/` between their parts. */
async function filesWithin(folder: string): Promise<Set<string>> {
  const paths = (await readdir(folder, { recursive: true })).map((name) => name.replaceAll(sep, "/"));
  const folders = new Set(paths.map((path) => posix.dirname(path)));
  return new Set(paths.filter((path) => !folders.has(path)));
}

/** Each folder's `schema.json`, the later overriding the earlier. */
async function declaredSchema(folders: string[], warnings: Warning[]): Promise<Schema> {
  let merged: Schema = { fields: {} };
  for (const path of new Set(folders.map((folder) => join(folder, SCHEMA_FILE)).filter((path) => existsSync(path)))) {
    await parseFile(path, (text) => {
      const schema = parseJson(text, schemaShape, "bad-schema");
      merged = mergeSchemas(merged, schema);
      for (const key of Object.keys(JSON.parse(text.trim())).filter((key) => !(key in schema || key.startsWith("$")))) {
        const message = `${path}: ${JSON.stringify(key)} is no key of a schema, so it has no effect. Check its spelling.`;
        warnings.push({ code: "schema-key-ignored", message });
      }
    });
  }
  return merged;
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
    ...(row.name !== undefined && { name: row.name }),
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
