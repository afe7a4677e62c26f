import type { Entry } from "@kie/containers";
import type { Document, Schema } from "@kie/document";
import type { ExtractorOptions, Fault, Found, MemoryOptions } from "@kie/extract";
import type { OcrName, Source } from "@kie/read";

/** One file, and how to extract it. It is plain data, so it can be sent to another process or machine. */
export interface Task
  extends Pick<ExtractorOptions, "model" | "locale" | "precision" | "pageOnly" | "password">,
    MemoryOptions {
  ocr?: OcrName;
  /** The folder of PP-OCR's models, on the machine that does the task. */
  ocrModels?: string;
  /** The file's path or, if it comes as `bytes`, only its name. */
  file: string;
  bytes?: Uint8Array;
  /** A file that holds this one's words. */
  words?: Source;
  /** Where no `model` is named: the folders that stand in for the shipped models that may be picked. */
  standIns?: Record<string, string>;
  /** In place of a model: the fields of a type that has only known documents. */
  schema?: Schema;
  /** Where to write its pages with their fields drawn on, less the ending. */
  annotation?: string;
  /** Cuts the file into its documents. */
  split?: boolean;
  withDocument?: boolean;
  withPictures?: boolean;
}

/** A page as the file shows it. Boxes are in the frame of `width` and `height`, which the JPEG covers. */
export interface Picture {
  width: number;
  height: number;
  jpeg: Uint8Array;
}

export interface Done extends Found {
  /** The file's further documents, if it has several. */
  more?: Done[];
  /** Its own pages' words, with no images. */
  document?: Document;
  /** With a document: the file holds others too. */
  isPart?: boolean;
  pictures?: Picture[];
  /** With pictures: the file itself, if it came out of another. */
  bytes?: Uint8Array;
}

/** A fatal fault is the model's or an option's, and would befall every file. */
export type Reply = Done | { fatal: Fault };

/** The files in an email or an archive. There are no `entries` if the file is neither. */
export type Unpacked = { entries?: Entry[] } | { fatal: Fault };

/** What a process of the pool is sent. */
export type Order = Task & { onlyUnpack?: boolean };
