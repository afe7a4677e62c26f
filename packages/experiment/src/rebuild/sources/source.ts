import type { Example } from "@kie/datasets";
import type { Reader } from "@kie/read";

export interface SourceExample extends Example {
  type?: string;
  /** An issuer's documents are all learnt from, or all held out. */
  issuer?: string;
}

/** Opens a public collection of documents. @param cache keeps the words that OCR reads */
export type Source = (folder: string, reader: Reader, cache: string) => Promise<SourceExample[]>;
