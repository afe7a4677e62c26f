import type { Document, Schema, Warning } from "@kie/document";

/** A value, typed or as printed. `null` is known to be absent. */
export type Label = string | number | null;

/** A missing key is not labelled: the field may well be on the page. */
export type Labels = Record<string, Label>;

/** Each labelled group's records, in the document's order. An empty list is known to be absent. */
export type Groups = Record<string, Labels[]>;

export const labelOf = (labels: Labels, name: string): Label | undefined =>
  Object.hasOwn(labels, name) ? labels[name] : undefined;

export interface Example {
  /** The file's stem, unique within its split. */
  id: string;
  /** The document's path. */
  file: string;
  /** The path of the words that come with it, if any. The same as `file` if there is nothing but words. */
  words?: string;
  /** What its file was called when it was added to the review page. */
  name?: string;
  fields: Labels;
  groups?: Groups;
  /** Whether its word labels are complete and true, as a generator's are. See `TagOptions`. */
  exact?: boolean;
  /** Whether a generator made it. Confidence is fitted on such documents only where real ones are too few. */
  generated?: boolean;
  /** Fields that it says nothing about, so that even `exact` doesn't make them absent. */
  unlabelled?: readonly string[];
  /** Whether the labels are from a spreadsheet, which respells amounts and dates, so that they are not as printed. */
  fromSpreadsheet?: boolean;
  /** Reads the document anew. With `image: false`, a document whose words are given is not opened. */
  load(options?: { image?: boolean }): Promise<Document>;
}

export interface Dataset {
  schema: Schema;
  train: Example[];
  test: Example[];
  /** What was left out of the labels, and why. */
  warnings?: Warning[];
  /** The fields whose types were inferred from a spreadsheet's values, which `restoreNumbers` may correct. */
  guessed?: string[];
}

/** Turns a file into a document, taking its words from the file `words` if that is given. */
export type Read = (file: string, options: { words?: string }) => Promise<Document>;
