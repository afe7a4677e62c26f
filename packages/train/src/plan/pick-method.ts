import { ENCODERS } from "@kie/bertgrid";
import type { TaggedDocument } from "@kie/document";
import { pageStructure } from "@kie/word-features";
import type { Method } from "../method-names.ts";

/** Pages that are looked at, spread over the dataset. */
const SAMPLE = 50;
/** A phrase of this many words is a line of prose. */
const PROSE_LINE = 8;
/** Documents are running text if this share of their words stands in such lines. */
const PROSE_SHARE = 0.8;

interface Default {
  method: Method;
  reason: string;
  /** Unless the user names a method, a preset or an encoder: a larger encoder, or a shipped model to start from. */
  encoder?: string;
  from?: string;
}

export const DEFAULTS: Record<"prose" | "layout", Default> = {
  // With no layout to go by, what the encoder knows of language decides.
  prose: { method: "bert-bilstm-crf", reason: "the documents are running text", encoder: ENCODERS.mini.encoder },
  // A few layouts don't show a network what a label or a column is. This model has met thousands.
  layout: { method: "layout-tagger", reason: "the documents have a layout", from: "invoice" },
};

export function spread<T>(pages: readonly T[], most = SAMPLE): T[] {
  const stride = Math.ceil(pages.length / most);
  return pages.filter((_, index) => index % stride === 0);
}

/** The method that suits these pages, and why. */
export function pickMethod(pages: readonly TaggedDocument[]): Default {
  const lengths = spread(pages).flatMap(({ document }) =>
    pageStructure(document.pages[0]).phrases.members.map(({ length }) => length),
  );
  const words = (some: number[]): number => some.reduce((sum, length) => sum + length, 0);
  return words(lengths.filter((length) => length >= PROSE_LINE)) >= PROSE_SHARE * words(lengths)
    ? DEFAULTS.prose
    : DEFAULTS.layout;
}
