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
/** The least share of their values that have half such a line around them. */
const PROSE_VALUES = 2 / 3;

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

/** A form may be mostly small print, so its values have to stand in sentences too. */
function isProse(pages: readonly TaggedDocument[]): boolean {
  const count = { words: 0, proseWords: 0, values: 0, proseValues: 0 };
  for (const { document, spans } of pages) {
    for (const members of pageStructure(document.pages[0]).phrases.members) {
      const own = spans.filter(({ start }) => members.includes(start));
      count.words += members.length;
      count.proseWords += members.length >= PROSE_LINE ? members.length : 0;
      count.values += own.length;
      count.proseValues += own.filter(({ start, end }) => members.length - (end - start) >= PROSE_LINE / 2).length;
    }
  }
  return count.proseWords >= PROSE_SHARE * count.words && count.proseValues >= PROSE_VALUES * count.values;
}

/**
 * The method that suits these pages, and why.
 *
 * @param isAfresh the run can't start from a trained model, so it needs a method with a pretrained encoder
 */
export function pickMethod(pages: readonly TaggedDocument[], isAfresh = false): Default {
  if (isProse(spread(pages))) return DEFAULTS.prose;
  return isAfresh ? { method: "feature-tagger", reason: DEFAULTS.layout.reason } : DEFAULTS.layout;
}
