import { existsSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import {
  checkReviewFormat,
  LABELS_FILE,
  mergeSchemas,
  parseFile,
  parseLines,
  REVIEW_FORMAT,
  SCHEMA_FILE,
} from "@kie/datasets";
import {
  type Document,
  formatWordsJson,
  parseJson,
  parseWordsJson,
  type Schema,
  schemaShape,
  stemOf,
  WORDS_JSON,
} from "@kie/document";
import type { Rename } from "@kie/fine-tune";
import { eraseCached } from "@kie/memory";
import { z } from "zod";
import { renameKey } from "../form/carry-values.ts";
import { fieldName, fieldsOf } from "../form/slots.ts";
import type { FieldChange, Values } from "../views.ts";
import { valuesShape } from "./check-values.ts";
import { labelWords } from "./label-words.ts";
import { appending, type Extent, findLines, mendTear, type Patch, replacing, withRoomFor } from "./labels-file.ts";
import { labelsOf } from "./labels-of.ts";
import { readIfThere } from "./read-if-there.ts";
import { type Write, writeTogether } from "./write-together.ts";

/** What the page keeps of a confirmed document, under `review` in its line. A dataset's readers ignore it. */
export interface Confirmation {
  id: string;
  name: string;
  confirmed: string;
  values: Values;
}

export interface Confirmed extends Confirmation {
  /** Within the folder. */
  file: string;
}

/** Has the id of the document that is being saved, and then any patch of the labels, so that a crash can be mended. */
const SAVING = ".saving";
const SETTINGS = "review.json";

/** What the page keeps of a type, beyond its schema. */
export interface Settings {
  titles: Record<string, string>;
  renames: Rename[];
}

const settingsShape: z.ZodType<Settings> = z.object({
  titles: z.record(z.string(), z.string()),
  renames: z.array(
    z.object({ group: z.string().optional(), name: z.string(), to: z.string().optional(), lastRun: z.int() }),
  ),
});

const rowShape = z.object({
  file: z.string(),
  review: z.object({ id: z.string(), name: z.string(), confirmed: z.string(), values: valuesShape }).optional(),
});

function parseRow(line: string): z.infer<typeof rowShape> {
  checkReviewFormat(line);
  return parseJson(line, rowShape, "bad-labels");
}

/** A name that is safe on any disk, and that the id keeps apart from every other with its name or stem. */
function fileName({ id, name }: Confirmation): string {
  const stem = stemOf(name)
    .normalize("NFC")
    .match(/[\p{L}\p{N}]+/gu) ?? ["document"];
  const [ending = ".bin"] = /\.words\.json$|\.[a-z][a-z\d]{1,4}$/i.exec(name) ?? [];
  return `${[...stem.join("-")].slice(0, 40).join("")}-${id}${ending.toLowerCase()}`;
}

/** A model may gain a group under the name of one of the user's fields, such as `items`. The field stays. */
function yieldingTo({ fields }: Schema, schema: Schema): Schema {
  const groups = Object.entries(schema.groups ?? {}).filter(([name]) => !Object.hasOwn(fields, name));
  return { ...schema, ...(schema.groups && { groups: Object.fromEntries(groups) }) };
}

/** Ends a line, so that a later correction can take its place with no other line moving. */
const SLACK = " ".repeat(400);

function lineOf({ file, ...review }: Confirmed, schema: Schema): string {
  const fields = labelsOf(review.values, schema);
  return JSON.stringify({ file, fields, review: { formatVersion: REVIEW_FORMAT, ...review } }) + SLACK;
}

/** A line that the user wrote, after a field has been renamed or removed. */
function carryLine(line: string, { name, group, to }: FieldChange): string {
  const row = JSON.parse(line);
  const carry = (labels: Record<string, unknown>) => renameKey(labels, name, to?.name);
  const { fields = {} } = row;
  if (group !== undefined && !Array.isArray(fields[group])) return line;
  const next = group === undefined ? carry(fields) : { ...fields, [group]: fields[group].map(carry) };
  return isDeepStrictEqual(next, fields) ? line : JSON.stringify({ ...row, fields: next });
}

/**
 * One type's confirmed documents, as a dataset folder. Writing a line of `labels.jsonl` is what makes a change, and the
 * folder is a sound dataset after every write. Changes must not overlap.
 */
export class ConfirmedSet implements Settings {
  readonly folder: string;
  /** By id, the least recently confirmed first. */
  readonly documents = new Map<string, Confirmed>();
  /** The full names of the model's fields and groups. */
  readonly fixed: string[];
  schema: Schema;
  titles: Settings["titles"] = {};
  renames: Rename[] = [];
  readonly #labels: string;
  /** The stems of the files that have words. */
  #worded = new Set<string>();
  /** Where the documents' lines stood when last seen. The user may have moved them since. */
  #lines = new Map<string, Extent>();

  private constructor(folder: string, model: Schema, own = model) {
    this.folder = folder;
    this.#labels = join(folder, LABELS_FILE);
    this.schema = yieldingTo(own, mergeSchemas(model, own));
    const kept = yieldingTo(own, model);
    this.fixed = [...fieldsOf(kept).map(fieldName), ...Object.keys(kept.groups ?? {})];
  }

  /**
   * @param schema the model's, which the folder's own adds to
   * @param upgrade brings the folder's own up to date, where it was copied from an earlier version of the model
   */
  static async open(folder: string, schema: Schema, upgrade = async (own: Schema) => own): Promise<ConfirmedSet> {
    const read = <T>(name: string, shape: z.ZodType<T>): Promise<T> | undefined =>
      existsSync(join(folder, name))
        ? parseFile(join(folder, name), (text) => parseJson(text, shape, "bad-schema"))
        : undefined;
    const own = await read(SCHEMA_FILE, schemaShape);
    const set = Object.assign(
      new ConfirmedSet(folder, schema, own && (await upgrade(own))),
      await read(SETTINGS, settingsShape),
    );
    if (own && !isDeepStrictEqual(own, set.schema)) await set.setSchema(set.schema);
    const [saved, patch] = (await readIfThere(join(folder, SAVING)))?.split("\n") ?? [];
    if (patch && existsSync(set.#labels)) await mendTear(set.#labels, JSON.parse(patch));
    const rows = existsSync(set.#labels) ? await parseLines(set.#labels, parseRow) : [];
    const confirmed = rows.flatMap(({ file, review }) => (review ? { ...review, file: basename(file) } : []));
    confirmed.sort((a, b) => Date.parse(a.confirmed) - Date.parse(b.confirmed));
    for (const one of confirmed) set.documents.set(one.id, one);
    if (confirmed.length > 0) set.#lines = await findLines(set.#labels);
    const last = set.documents.get(saved);
    const words = last && (await readIfThere(set.#wordsPath(last.file)));
    if (last && words) await writeTogether(set.wordsFile(last.file, parseWordsJson(words), last.values));
    const names = existsSync(folder) ? await readdir(folder) : [];
    for (const name of names) {
      if (name === SAVING || name.endsWith(".partial")) await rm(join(folder, name), { force: true });
    }
    set.#worded = new Set(names.filter((name) => name.endsWith(WORDS_JSON)).map(stemOf));
    return set;
  }

  #wordsPath(file: string): string {
    return join(this.folder, stemOf(file) + WORDS_JSON);
  }

  /** None if the document has no pages, or its words have the labels that they had with the values `before`. */
  wordsFile(file: string, document: Document, values?: Values, before?: Values): Write[] {
    const [words, old] = [values, before].map((some) => labelWords(document, some));
    const isNeeded = document.pages.length > 0 && !(before && isDeepStrictEqual(words, old));
    return isNeeded ? [[this.#wordsPath(file), formatWordsJson(words)]] : [];
  }

  schemaFile(schema: Schema): Write {
    return [join(this.folder, SCHEMA_FILE), `${JSON.stringify(schema, null, 2)}\n`];
  }

  settingsFile(settings: Settings): Write {
    return [join(this.folder, SETTINGS), `${JSON.stringify(settings, null, 2)}\n`];
  }

  /** All the lines, each replaced or dropped. They are read anew, so that those which the user wrote or changed stay. */
  async #rewrite(change: (line: string) => string | undefined, added: string[] = []): Promise<Write> {
    const lines = ((await readIfThere(this.#labels)) ?? "").split("\n").filter((line) => line.trim());
    const all = [...lines.flatMap((line) => change(line) ?? []), ...added];
    return [this.#labels, all.map((line) => `${line}\n`).join("")];
  }

  #without(file: string, added?: string[]): Promise<Write> {
    return this.#rewrite((line) => (line.includes(file) && parseRow(line).file === file ? undefined : line), added);
  }

  /** The labels after a change of a field. A document that has no values here is no longer confirmed. */
  async labelsFile(schema: Schema, values: ReadonlyMap<string, Values>, change: FieldChange): Promise<Write[]> {
    const write = await this.#rewrite((line) => {
      const { file, review } = parseRow(line);
      if (!review) return carryLine(line, change);
      const carried = values.get(review.id);
      return carried && lineOf({ ...review, file, values: carried }, schema);
    });
    return existsSync(this.#labels) ? [write] : [];
  }

  /** The ids of the documents that have pages to learn from, as an e-invoice's bare XML has not. */
  learnable(): string[] {
    return [...this.documents.values()].filter(({ file }) => this.#worded.has(stemOf(file))).map(({ id }) => id);
  }

  async setSchema(schema: Schema): Promise<void> {
    await writeTogether([this.schemaFile(schema)]);
    this.schema = schema;
  }

  async #patch(file: string, line: string, isKnown: boolean): Promise<Patch | undefined> {
    if (!isKnown) {
      const patch = await appending(this.#labels, line);
      this.#lines.set(file, [patch.at + patch.text.indexOf("{"), Buffer.byteLength(line)]);
      return patch;
    }
    const inPlace = () => replacing(this.#labels, file, this.#lines.get(file) ?? [0, 0], line.trimEnd());
    const patch = await inPlace();
    if (patch) return patch;
    this.#lines = await findLines(this.#labels);
    return inPlace();
  }

  /**
   * Resolves once the confirmation is on the disk. Its line is added, or takes the place of its old one. Only a line
   * that has outgrown its place has the whole file written anew.
   *
   * @param upload gives the file. Without it, the document is its words alone
   */
  async save(review: Confirmation, document: Document, upload?: () => Promise<Uint8Array>): Promise<void> {
    const known = this.documents.get(review.id);
    const file = known?.file ?? (upload ? fileName(review) : stemOf(fileName(review)) + WORDS_JSON);
    const line = lineOf({ ...review, file }, this.schema);
    const first = existsSync(join(this.folder, SCHEMA_FILE)) ? [] : [this.schemaFile(this.schema)];
    if (!known && upload) first.push([join(this.folder, file), await upload()]);
    const patch = existsSync(this.#labels) ? await this.#patch(file, line, known !== undefined) : undefined;
    const words = this.wordsFile(file, document, review.values);
    const save = (labels: Write | (() => Promise<void>)): Promise<void> =>
      writeTogether([
        ...first,
        // Word labels overrule values, so old ones must not meet new values, nor new ones old.
        ...(known ? [] : words),
        [join(this.folder, SAVING), `${review.id}\n${patch ? JSON.stringify(patch) : ""}`],
        ...(known ? [...this.wordsFile(file, document), labels, ...words] : [labels]),
      ]);
    await (patch ? withRoomFor(this.#labels, patch, save) : save(await this.#without(file, [line])));
    this.documents.delete(review.id);
    this.documents.set(review.id, { ...review, file });
    if (words.length > 0) this.#worded.add(stemOf(file));
    await rm(join(this.folder, SAVING));
  }

  /** @param first is written before, and only if there is room for the whole change */
  async remove(id: string, first: Write[] = []): Promise<void> {
    const file = this.documents.get(id)?.file;
    if (file === undefined) return;
    const [path, labels] = await this.#without(file);
    await writeTogether([...first, labels.length > 0 ? [path, labels] : () => rm(path, { force: true })]);
    this.documents.delete(id);
    await this.removeFiles(file);
  }

  async removeFiles(file: string): Promise<void> {
    for (const path of [join(this.folder, file), this.#wordsPath(file)]) await rm(path, { force: true });
    await eraseCached(this.folder, file);
  }
}
