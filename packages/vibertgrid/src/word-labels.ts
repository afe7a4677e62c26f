import type { Page, TaggedDocument } from "@kie/document";
import type { Design } from "./codec.ts";

/** Stands for the class of a word that is "other" or part of an unlabelled field. */
export const UNCERTAIN = -1;

export interface WordLabel {
  /** 0 for "other", 1 + the field's index, or `UNCERTAIN`. */
  label: number;
  /** The tags that may be the true one. */
  tags: number[];
}

export interface LabelledPage {
  page: Page;
  labels: WordLabel[];
}

/** The pages that have words, each with what is known of its words. Of two spans that overlap, the first is learnt. */
export function labelPages({ document, spans, unlabelled }: TaggedDocument, { fields, tags }: Design): LabelledPage[] {
  const open = fields.flatMap((name, field) => (unlabelled.includes(name) ? tags.of(field) : []));
  const outside = { label: open.length > 0 ? UNCERTAIN : 0, tags: [0, ...open] };
  const pages = document.pages.map((page) => ({ page, labels: page.words.map((): WordLabel => outside) }));
  for (const { field: name, page, start, end } of spans) {
    const field = fields.indexOf(name);
    if (field < 0) throw new RangeError(`A span is of "${name}", which is not among the fields`);
    const [first, further] = tags.of(field);
    const { labels } = pages[page];
    if (labels.slice(start, end).some((label) => label !== outside)) continue;
    for (let word = start; word < end; word++)
      labels[word] = { label: 1 + field, tags: [word === start ? first : further] };
  }
  return pages.filter(({ labels }) => labels.length > 0);
}
