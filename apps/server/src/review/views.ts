// What the review routes and the page say to each other. Types alone, so that the page bundles none of the server.
import type { FieldType, Page, Schema } from "@kie/document";
import type { Result, Status } from "@kie/extract";
import type { RunView } from "@kie/fine-tune";

export type { Comparison, Progress, RunView } from "@kie/fine-tune";

/** A page and a word on it, both counted from 0. */
export type Place = [page: number, word: number];

/** One value of a document. */
export interface Cell {
  /** As printed or typed. */
  text: string;
  /** Typed. Null while the text is ambiguous or unreadable, which can't be confirmed. */
  value: string | null;
  /** Where it stands, in reading order. None if it isn't printed. */
  words: Place[];
  /** The person chose these words. */
  pointed?: boolean;
  /** The model's, until the person changes the value. */
  confidence?: number;
  status?: Status;
  /** What else the value may be. */
  others?: Pick<Cell, "text" | "value" | "words">[];
  /** Why there is no value, or what is odd about it. */
  message?: string;
}

/** Asks for one field's value, from words or from a typed text. */
export type CellRequest = { field: string } & (
  | {
      words: Place[];
      /** If given, a part of a number stands for the whole, but for these words of other values. */
      taken?: Place[];
    }
  | { text: string; before?: Pick<Cell, "words" | "pointed"> }
);

/** As in a dataset, `null` is known to be absent and a missing key is not labelled. */
export type Cells = Record<string, Cell | null>;

export interface Values {
  fields: Cells;
  groups: Record<string, Cells[]>;
  /** The rows of groups that are left unchecked. They are shown, but never stored. */
  aside?: Record<string, Cells[]>;
}

/** A warning, in the form's words. */
export interface Banner {
  code: string;
  message: string;
  /** The names of the fields that it is about. */
  fields: string[];
  /** A `note` needs no action. Of a `fault`, the page asks before it confirms. */
  level: "note" | "warning" | "fault";
}

/** What a type's form is drawn from. */
export interface Layout {
  schema: Schema;
  /** What the person calls some of the model's fields and groups, by their full names. */
  titles: Record<string, string>;
}

/** A field or a whole group gets another name or type or, with no `to`, is removed. */
export interface FieldChange {
  name: string;
  group?: string;
  to?: { name: string; type?: FieldType };
}

export interface DocumentSummary {
  id: string;
  /** The file's own name. */
  name: string;
  type: string;
  added: string;
  /** The model that read it last, as `name@version`. None for a type that has no model yet. */
  model?: string;
  status: Status;
  /** The lowest confidence of its single values. */
  certainty: number;
  /** How many values and tables its form asks to check. */
  doubts: number;
  /** It is accepted, with nothing to check and no warning. */
  isReady?: boolean;
  /** Its file is stored and can be opened, as a part's and a locked PDF's can't. */
  isWhole: boolean;
  /** When it was last confirmed. */
  confirmed?: string;
}

export interface DocumentView extends DocumentSummary, Layout {
  party?: Result["party"];
  pages: Page[];
  /** Whether the pages have images. */
  drawn: boolean;
  /** The single fields that need a look if the model finds none. */
  expected: string[];
  warnings: Banner[];
  values: Values;
}

export interface TypeView extends Layout {
  name: string;
  /** The model in use, as `name@version`, and its folder. */
  model?: string;
  modelFolder?: string;
  dataset: string;
  /** Where a dataset that the model learnt from before can be put. */
  earlier: string;
  /** It began with a model whose earlier data is neither there nor can be generated. */
  mayForget: boolean;
  /** The user gave its first model. */
  isOwn: boolean;
  /** The full names of its first model's fields and groups, which programs rely on. None for a type made on the page. */
  fixed: string[];
  /** How many of its documents are confirmed, and how many more a fine-tuning run needs. */
  confirmed: number;
  lacking: number;
  /** Its fine-tuning runs, the newest first. */
  lessons: RunView[];
}

export interface Overview {
  types: TypeView[];
  /** Those that wait, the least certain first, and then the latest confirmed ones. */
  documents: DocumentSummary[];
  /** Waiting documents are being read or counted again, so the list will change. */
  isRereading: boolean;
}

/** A dropped file's document, or the first new one of an email or an archive. */
export interface Added extends DocumentSummary {
  /** It was here already. */
  known: boolean;
  /** Of the files in it that could not be read. */
  fault?: { code: string; message: string };
}
