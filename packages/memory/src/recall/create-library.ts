import { labelReadings } from "@kie/datasets";
import { type Document, memoized, type Schema, valueKey } from "@kie/document";
import { kindOf } from "../known/kind-of.ts";
import type { Lesson } from "../known/lesson.ts";
import type { Entry, FolderOptions, Shelf } from "../known/open-folder.ts";
import { sketchScorer } from "../known/sketch.ts";
import { likeness } from "../layout/vocabulary.ts";
import { createDirectory, type Directory } from "../parties/party.ts";
import { rolesOf } from "../roles.ts";
import { type Kinship, sameIssuer } from "./same-issuer.ts";

/** A confirmed document. */
export interface Known extends Pick<Entry, "labels"> {
  name: string;
  /** That of its folder. */
  schema: Schema;
  /** The shipped type that it is of, if any. */
  type?: string;
  /** Undefined if it has been removed meanwhile. */
  open(): Lesson | undefined;
}

/** A known document that a new one is like. */
export interface Match extends Known {
  lesson: Lesson;
  /** Undefined if they share a layout, and the known one's issuer was not confirmed. */
  issuer?: Kinship;
}

/** The known documents of one folder, at one moment. */
export interface Library {
  /** The best first. */
  match(document: Document): (Match & { score: number })[];
  /** Finds them by their issuers. */
  directory: Directory<Known>;
  /** Those whose confirmed amount in a field is this one, whatever its sign. */
  withAmount(name: string, value: string): readonly Known[];
}

/** How many known documents are opened for a new one, at most, and how many of those are used. */
const [OPENED, USED] = [4, 2];
const MIN_SKETCH = 0.45;
/** The likeness from which two documents of unknown issuers are taken to have one layout. */
const SAME_LAYOUT = 0.45;
const RANKS = { sure: 2, likely: 1 };

const amountKey = (value: string | number): string => valueKey("amount", String(value)).replace(/^-/, "");

export function createLibrary({ entries, schema, lessonOf }: Shelf, { types = [] }: FolderOptions): Library {
  const typeFor = memoized((names: string) => {
    const kind = kindOf(names.split("\n"), types);
    return { type: kind?.name, roles: rolesOf(kind?.schema ?? schema) };
  });
  const all = entries.map((entry) => {
    const { labels, name = entry.file } = entry;
    return { entry, name, labels, schema, open: () => lessonOf(entry), ...typeFor(Object.keys(labels).join("\n")) };
  });

  function match(document: Document): ReturnType<Library["match"]> {
    const scoreOf = sketchScorer(document);
    const nearest: { known: (typeof all)[number]; score: number }[] = [];
    // Of equals, the one that was confirmed last comes first.
    for (let at = all.length - 1; at >= 0; at--) {
      const score = scoreOf(all[at].entry.sketch);
      if (score <= (nearest[OPENED - 1]?.score ?? MIN_SKETCH)) continue;
      nearest.push({ known: all[at], score });
      nearest.sort((a, b) => b.score - a.score).splice(OPENED);
    }
    const matches: ReturnType<Library["match"]> = [];
    for (const { known } of nearest) {
      const lesson = matches.filter(({ issuer }) => issuer === "sure").length < USED && known.open();
      if (!lesson) continue;
      const issuer = sameIssuer(lesson, known.roles, document);
      const alike = likeness(lesson.document, document);
      const isNamed = known.roles.name.some((name) => known.labels[name]);
      if (!issuer && (isNamed || alike < SAME_LAYOUT)) continue;
      matches.push({ ...known, lesson, issuer, score: (issuer ? RANKS[issuer] : 0) + alike });
    }
    return matches;
  }

  const amounts = memoized((name: string) => {
    const index = new Map<string, Known[]>();
    for (const known of all) {
      const label = known.labels[name];
      const readings = label === null || label === undefined ? [] : labelReadings("amount", label);
      for (const key of readings.map(amountKey)) if (!index.get(key)?.push(known)) index.set(key, [known]);
    }
    return index;
  });
  return {
    match: memoized(match, new WeakMap()),
    directory: createDirectory(all, ({ labels, roles }, trait) =>
      roles[trait].flatMap((name) => (labels[name] ? String(labels[name]) : [])),
    ),
    withAmount: (name, value) => amounts(name).get(amountKey(value)) ?? [],
  };
}
