import { existsSync } from "node:fs";
import { join } from "node:path";
import { LABELS_FILE } from "@kie/datasets";
import { type Document, KieError, memoized, type Schema, type Warning } from "@kie/document";
import { type FolderOptions, openFolder, type Shelf } from "./known/open-folder.ts";
import { stampOf } from "./known/stamp-of.ts";
import { createDirectory, type Directory, type Party } from "./parties/party.ts";
import { readParties } from "./parties/read-parties.ts";
import { createLibrary, type Known, type Library, type Match } from "./recall/create-library.ts";

export interface MemoryOptions {
  /** A dataset folder of confirmed documents. */
  known?: string;
  /** Further such folders, which need not be there yet: those of the review page. */
  confirmed?: string[];
  /** A spreadsheet of suppliers, and of the user's own company. */
  parties?: string;
}

/** What is known at one moment. */
export interface Memory {
  /** The known documents that share a document's issuer and layout, the best first. */
  match(document: Document): Match[];
  /** Finds known documents by their issuers. */
  known: Directory<Known>;
  /** The known documents whose confirmed amount in a field is this one, whatever its sign. */
  withAmount(name: string, value: string): Known[];
  parties?: Directory<Party>;
  /** The user's own companies. */
  own: Party[];
  /** Each folder's. */
  schemas: Schema[];
  /** What was left out of `known` and `parties`, and why. */
  warnings: Warning[];
  /** Why a `confirmed` folder is not used. */
  faults: Warning[];
}

/** Gives what opens a memory. Each call sees the files as they are then, and costs next to nothing if they are unchanged. */
export function createMemories(options: FolderOptions = {}): (sources: MemoryOptions) => Promise<Memory> {
  const folderAt = memoized((folder: string) => openFolder(folder, options));
  const libraryOf = memoized((shelf: Shelf): Library => createLibrary(shelf, options), new WeakMap());
  const lists = new Map<string, { stamp: string; list: ReturnType<typeof readList> }>();

  async function readList(path: string) {
    const { parties, warnings } = await readParties(path);
    const own = parties.filter(({ isSelf }) => isSelf);
    return { own, warnings, parties: createDirectory(parties, (party, trait) => party[trait]) };
  }

  function listAt(path: string): ReturnType<typeof readList> {
    const [stamp, last] = [stampOf(path), lists.get(path)];
    const list = last?.stamp === stamp ? last.list : readList(path);
    lists.set(path, { stamp, list });
    return list;
  }

  return async ({ known, confirmed = [], parties }) => {
    const list = parties === undefined ? undefined : await listAt(parties);
    const shelves = known === undefined ? [] : [await folderAt(known)()];
    const warnings = [...shelves.flatMap((shelf) => shelf.warnings), ...(list?.warnings ?? [])];
    const faults: Warning[] = [];
    for (const folder of confirmed.filter((folder) => existsSync(join(folder, LABELS_FILE)))) {
      try {
        shelves.push(await folderAt(folder)());
      } catch (error) {
        // The review page may be moving the folder, or taking its last document out.
        if (!existsSync(join(folder, LABELS_FILE))) continue;
        if (!(error instanceof KieError)) throw error;
        faults.push({ code: "known-unreadable", message: `The confirmed documents were not used. ${error.message}` });
      }
    }
    const libraries = shelves.map(libraryOf);
    return {
      match: (document) => libraries.flatMap(({ match }) => match(document)).sort((a, b) => b.score - a.score),
      known: (trait, text) => libraries.flatMap(({ directory }) => directory(trait, text)),
      withAmount: (name, value) => libraries.flatMap(({ withAmount }) => withAmount(name, value)),
      parties: list?.parties,
      own: list?.own ?? [],
      schemas: shelves.map(({ schema }) => schema),
      warnings,
      faults,
    };
  };
}
