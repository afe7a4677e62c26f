import type { Document, Schema } from "@kie/document";
import type { Fault, Identity, Result } from "@kie/extract";
import type { Picture, Task } from "@kie/extract-pool";
import type { Logger } from "pino";
import type { Admission } from "./admission.ts";
import type { Models } from "./models.ts";
import type { ServeOptions } from "./serve-options.ts";

export interface Upload {
  /** As the client gave it. It is only ever shown, never used as a path. */
  name: string;
  bytes: Uint8Array;
  /** A file that holds its words. */
  words?: Uint8Array;
}

export interface ExtractOptions
  extends Pick<
    Task,
    "locale" | "precision" | "ocr" | "pageOnly" | "password" | "split" | "withDocument" | "withPictures"
  > {
  /** One of `models.names()`. */
  model?: string;
  /** A model's folder, in place of `model`. It must never come from a client. */
  folder?: string;
  /** A type that has no model yet, in place of `model`. Only its confirmed documents are used. */
  untrained?: { name: string; schema: Schema };
  signal?: AbortSignal;
}

export interface Extraction {
  result: Result & { file: string };
  /** The words, with no images. */
  document?: Document;
  /** It was cut from a file that holds other documents too. */
  isPart?: boolean;
  pictures?: Picture[];
  identity?: Identity;
  /** The file itself, if it came out of an email or an archive. */
  bytes?: Uint8Array;
}

/** What the server's routes share. */
export interface ServerContext {
  /**
   * Goes through the queue, ahead of any job. An email or an archive may give several documents, and the faults of its
   * other files. A file that gives none throws a `KieError`.
   */
  extract(upload: Upload, options?: ExtractOptions): Promise<{ found: Extraction[]; fault?: Fault }>;
  models: Models;
  options: ServeOptions;
  admission: Admission;
  /** Give it numbers, codes and fixed text. A file's name or an error's message may hold a document's content. */
  log: Logger;
}
