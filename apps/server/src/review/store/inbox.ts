import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { type Document, KieError, type Warning } from "@kie/document";
import type { Identity, Result } from "@kie/extract";
import pLimit from "p-limit";
import type { DocumentSummary, Values } from "../views.ts";
import { foldersIn, readIfThere } from "./read-if-there.ts";
import { type Write, writeTogether } from "./write-together.ts";

export interface Entry extends Omit<DocumentSummary, "confirmed" | "isWhole"> {
  /** All that its result depends on, besides the file. */
  readBy?: string;
  /** All that its doubts depend on, besides its result. */
  countedBy?: string;
  /** It was confirmed once, and waits again with those values. */
  kept?: boolean;
  /** Its file needs a password, which is not stored. */
  locked?: boolean;
  /** It was cut from a file, of which only its own words and pictures are stored. */
  isPart?: boolean;
  /** Why it may have been cut in the wrong place. Reading it again can't tell. */
  splitDoubt?: Warning;
  identity?: Identity;
  /** The id of an earlier document that it seems to be a copy of. */
  repeats?: string;
}

export type Proposal = Pick<Result, "status" | "warnings" | "fields">;

/** All of a document that doesn't change. */
export interface Source {
  upload: Uint8Array;
  document: Document;
  jpegs: Uint8Array[];
}

const READS_AT_ONCE = 32;
const FILES = {
  entry: "entry.json",
  upload: "upload",
  document: "document.json",
  proposal: "result.json",
  kept: "kept.json",
};
const pictureFile = (page: number): string => `page-${page}.jpg`;

/** Every dropped file in a folder of its own, with its words, its pages' pictures and what a model made of it. */
export class Inbox {
  readonly entries = new Map<string, Entry>();
  readonly #folder: string;

  private constructor(folder: string) {
    this.#folder = folder;
  }

  static async open(folder: string): Promise<Inbox> {
    const inbox = new Inbox(folder);
    await inbox.reload(await foldersIn(folder));
    return inbox;
  }

  async reload(ids: string[]): Promise<void> {
    await pLimit(READS_AT_ONCE).map(ids, async (id) => {
      const entry = await readIfThere(join(this.#folder, id, FILES.entry));
      if (entry !== undefined) this.entries.set(id, JSON.parse(entry));
    });
  }

  entry(id: string): Entry {
    const entry = this.entries.get(id);
    if (entry) return entry;
    throw new KieError("document-not-found", "There is no such document. It may have been removed.");
  }

  ofType(type: string): Entry[] {
    return [...this.entries.values()].filter((entry) => entry.type === type);
  }

  #path(id: string, file: string): string {
    return join(this.#folder, this.entry(id).id, file);
  }

  upload(id: string): Promise<Buffer> {
    return readFile(this.#path(id, FILES.upload));
  }

  async document(id: string): Promise<Document> {
    return JSON.parse(await readFile(this.#path(id, FILES.document), "utf8"));
  }

  async proposal(id: string): Promise<Proposal> {
    return JSON.parse(await readFile(this.#path(id, FILES.proposal), "utf8"));
  }

  /** The values that a person gave it before it came to wait again. */
  async kept(id: string): Promise<Values> {
    return this.entry(id).kept
      ? JSON.parse(await readFile(this.#path(id, FILES.kept), "utf8"))
      : { fields: {}, groups: {} };
  }

  entryFile(entry: Entry): Write {
    return [join(this.#folder, entry.id, FILES.entry), JSON.stringify(entry)];
  }

  /** The files that give a document these values to wait with. Call `reload` once they are written. */
  keeping(id: string, values: Values, type = this.entry(id).type): Write[] {
    const entry = { ...this.entry(id), type, kept: true, isReady: false, readBy: undefined };
    return [[this.#path(id, FILES.kept), JSON.stringify(values)], this.entryFile(entry)];
  }

  /** The path of a page's JPEG, if it has one. Pages count from 1. */
  picture(id: string, page: number): string | undefined {
    const path = this.#path(id, pictureFile(page));
    return existsSync(path) ? path : undefined;
  }

  /** @param source is needed for a new document */
  async put(entry: Entry, proposal: Proposal, source?: Source): Promise<void> {
    const fixed: Write[] = source
      ? [
          [FILES.upload, source.upload],
          [FILES.document, JSON.stringify(source.document)],
          ...source.jpegs.map((jpeg, index): Write => [pictureFile(index + 1), jpeg]),
        ]
      : [];
    const writes: Write[] = [...fixed, [FILES.proposal, JSON.stringify(proposal)]];
    // The entry is last, since it is what puts the document in the inbox.
    await writeTogether([
      ...writes.map(([file, data]): Write => [join(this.#folder, entry.id, file), data]),
      this.entryFile(entry),
    ]);
    this.entries.set(entry.id, entry);
  }

  async remove(id: string): Promise<void> {
    await rm(this.#path(id, FILES.entry));
    this.entries.delete(id);
    await rm(join(this.#folder, id), { recursive: true });
  }
}
