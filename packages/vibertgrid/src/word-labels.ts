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
  /** For each field whose spans are alternatives, their first words and their tags. `labels` leaves them all free. */
  alternatives: { start: number; tags: number[] }[][];
}

/** The pages that have words, each with what is known of its words. Of two spans that overlap, the first is learnt. */
export function labelPages({ document, spans, unlabelled }: TaggedDocument, { fields, tags }: Design): LabelledPage[] {
  const open = fields.flatMap((name, field) => (unlabelled.includes(name) ? tags.of(field) : []));
  const outside = { label: open.length > 0 ? UNCERTAIN : 0, tags: [0, ...open] };
  const pages = document.pages.map(
    (page): LabelledPage => ({ page, labels: page.words.map(() => outside), alternatives: fields.map(() => []) }),
  );
  for (const { field: name, page, start, end, alternative } of spans) {
    const field = fields.indexOf(name);
    if (field < 0) throw new RangeError(`A span is of "${name}", which is not among the fields`);
    const { labels, alternatives } = pages[page];
    if (labels.slice(start, end).some((label) => label !== outside)) continue;
    const own = Array.from({ length: end - start }, (_, index) => tags.of(field)[Math.sign(index)]);
    for (const [index, tag] of own.entries()) {
      labels[start + index] = { label: 1 + field, tags: alternative ? [tag, ...outside.tags] : [tag] };
    }
    if (alternative) alternatives[field].push({ start, tags: own });
  }
  return pages.filter(({ labels }) => labels.length > 0);
}
