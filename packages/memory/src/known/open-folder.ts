import { readdirSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import {
  type Example,
  findSplits,
  type Labels,
  labelsFiles,
  type Read,
  readDatasetFolder,
  SCHEMA_FILE,
} from "@kie/datasets";
import { type Document, KieError, memoized, type Schema, type Warning } from "@kie/document";
import { TRAITS } from "../keys.ts";
import { rolesOf } from "../roles.ts";
import { type Cache, digestOf, INDEX, openCache } from "./cache.ts";
import { kindOf } from "./kind-of.ts";
import { type Lesson, learn, printsOf } from "./lesson.ts";
import { type Sketch, sketchOf } from "./sketch.ts";
import { stampOf } from "./stamp-of.ts";

/** What the index holds of a known document. */
export interface Entry {
  /** Within its folder. */
  file: string;
  /** What to call it, if not by its `file`. */
  name?: string;
  labels: Labels;
  sketch: Sketch;
  /** The files that its words are from, with their stamps. */
  sources: Stamps;
  /** Of all else that its lesson depends on. */
  digest: string;
}

/** By paths within the folder. */
type Stamps = [path: string, stamp: string][];

interface Index {
  version: string;
  /** The files and folders that change when the dataset does. */
  watched: Stamps;
  schema: Schema;
  entries: Entry[];
  warnings: Warning[];
}

/** A folder of known documents at one moment. */
export interface Shelf extends Pick<Index, "schema" | "entries" | "warnings"> {
  folder: string;
  /** Undefined if the document has been removed meanwhile. */
  lessonOf(entry: Entry): Lesson | undefined;
}

export interface FolderOptions {
  /** Reads the documents that have no words beside them. */
  read?: Read;
  /** The shipped types. A document with their fields is read by their schema. */
  types?: readonly { name: string; schema: Schema }[];
}

type Stored = Lesson & { entry: Entry };

/** Raised whenever a lesson or the index would be made another way. */
const FORMAT = 1;
const NOTHING = { schema: { fields: {} }, train: [], test: [], warnings: [] };

const isEmpty = (folder: string): boolean => readdirSync(folder).every((name) => name.startsWith("."));

/** Gives what brings a folder's index up to date. That costs a few `stat` calls unless something has changed. */
export function openFolder(folder: string, { read, types = [] }: FolderOptions): () => Promise<Shelf> {
  const version = digestOf([FORMAT, types.map(({ schema }) => schema)]);
  const stamp = (paths: string[]): Stamps => paths.map((path) => [relative(folder, path), stampOf(path)]);
  const isFresh = (stamps: Stamps): boolean => stamps.every(([path, was]) => stampOf(join(folder, path)) === was);
  let current: { index: Index; shelf: Shelf; cache: Cache } | undefined;

  async function entryOf(example: Example, own: Schema, cache: Cache, indexed?: Entry): Promise<Entry> {
    const { fields: labels, name, exact, fromSpreadsheet } = example;
    const file = relative(folder, example.file);
    const kind = kindOf(Object.keys(labels), types)?.schema;
    const added = Object.keys(labels).filter((name) => !kind?.fields[name]);
    const digest = digestOf([version, labels, name, exact, fromSpreadsheet, added.map((name) => own.fields[name])]);
    const sources = stamp([example.file, ...(example.words ? [example.words] : [])]);
    const isRead = (entry?: Entry): boolean => entry !== undefined && String(entry.sources) === String(sources);
    if (isRead(indexed) && indexed?.digest === digest) return indexed;
    const stored = cache.get<Stored>(digestOf(file));
    if (isRead(stored?.entry) && stored?.entry.digest === digest) return stored.entry;

    const whole: Document = stored && isRead(stored.entry) ? stored.document : await example.load({ image: false });
    const document = { pages: whole.pages.map(({ width, height, words, exact }) => ({ width, height, words, exact })) };
    const schema = { ...own, ...kind, fields: { ...own.fields, ...kind?.fields } };
    const lesson = learn(document, example, schema);
    const roles = rolesOf(kind ?? own);
    const marks = TRAITS.flatMap((trait) => roles[trait]).flatMap((field) => printsOf(lesson, field));
    const entry = { file, name, labels, sketch: sketchOf(document, marks), sources, digest };
    await cache.set(digestOf(file), { ...lesson, entry });
    return entry;
  }

  async function build(cache: Cache, before?: Index): Promise<Index> {
    const splits = findSplits(folder, (path) => labelsFiles(path).length > 0).map(({ path }) => path);
    const watched = stamp(
      [...new Set([folder, ...splits])].flatMap((at) => [at, join(at, SCHEMA_FILE), ...labelsFiles(at)]),
    );
    const dataset = isEmpty(folder) ? NOTHING : await readDatasetFolder(folder, read, { mayLack: true });
    const { schema, train, test } = dataset;
    const indexed = new Map(before?.entries.map((entry) => [join(folder, entry.file), entry]));
    const [entries, warnings]: [Entry[], Warning[]] = [[], [...(dataset.warnings ?? [])]];
    for (const example of [...train, ...test]) {
      try {
        entries.push(await entryOf(example, schema, cache, indexed.get(example.file)));
      } catch (error) {
        if (!(error instanceof KieError)) throw error;
        warnings.push({ code: error.code, message: `${error.message} It is left out of the known documents.` });
        watched.push(...stamp([example.words ?? example.file]));
      }
    }
    const index = { version, watched, schema, entries, warnings };
    await cache.set(INDEX, index);
    await cache.keepOnly([INDEX, ...entries.map(({ file }) => digestOf(file))]);
    return index;
  }

  async function refresh(): Promise<Shelf> {
    if (current && isFresh(current.index.watched)) return current.shelf;
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      throw new KieError(
        "folder-not-found",
        `${folder}: there is no such folder. Name a dataset folder of confirmed documents.`,
      );
    }
    const cache = current?.cache ?? (await openCache(folder));
    // Another process may have done the work.
    const found = cache.get<Index>(INDEX);
    const stored = found?.version === version ? found : undefined;
    const isWhole = stored && isFresh(stored.watched) && stored.entries.every(({ sources }) => isFresh(sources));
    const index = isWhole ? stored : await build(cache, stored ?? current?.index);
    const lessonOf = recent((entry: Entry) => {
      const lesson = cache.get<Stored>(digestOf(entry.file));
      return lesson?.entry?.digest === entry.digest ? lesson : undefined;
    });
    current = { index, cache, shelf: { ...index, folder, lessonOf } };
    return current.shelf;
  }

  let last: Promise<unknown> = Promise.resolve();
  return () => {
    const next = last.then(refresh);
    last = next.catch(() => {});
    return next;
  };
}

/** How many lessons stay open. */
const OPEN = 64;

/** `load`, with its latest results kept. */
function recent<K, V>(load: (key: K) => V): (key: K) => V {
  const kept = new Map<K, V>();
  const get = memoized(load, kept);
  return (key) => {
    if (kept.size >= OPEN && !kept.has(key)) kept.delete(kept.keys().next().value as K);
    return get(key);
  };
}
