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
  /** For each field with spans that are only alternatives, their first words and tags. `labels` leaves them free. */
  alternatives: Map<string, { start: number; tags: number[] }[]>;
}

/**
 * The pages that have words, each with what is known of its words.
 * A word has one tag, so spans that two fields claim are alternatives too, and the first field chooses first.
 */
export function labelPages({ document, spans, unlabelled }: TaggedDocument, { fields, tags }: Design): LabelledPage[] {
  const open = fields.flatMap((name, field) => (unlabelled.includes(name) ? tags.of(field) : []));
  const outside = { label: open.length > 0 ? UNCERTAIN : 0, tags: [0, ...open] };
  const pages = document.pages.map(
    (page): LabelledPage => ({ page, labels: page.words.map(() => outside), alternatives: new Map() }),
  );
  const claims = document.pages.map(({ words }) => new Uint8Array(words.length));
  for (const { page, start, end } of spans) for (let word = start; word < end; word++) claims[page][word]++;

  for (const { field: name, page, start, end, alternative } of spans) {
    const field = fields.indexOf(name);
    if (field < 0) throw new RangeError(`A span is of "${name}", which is not among the fields`);
    const { labels, alternatives } = pages[page];
    const free = alternative || claims[page].subarray(start, end).some((count) => count > 1);
    const own = Array.from({ length: end - start }, (_, index) => tags.of(field)[Math.sign(index)]);
    for (const [index, tag] of own.entries()) {
      const known = labels[start + index];
      labels[start + index] = {
        label: known === outside ? 1 + field : known.label,
        tags: free ? [...known.tags, tag] : [tag],
      };
    }
    if (free) alternatives.set(name, [...(alternatives.get(name) ?? []), { start, tags: own }]);
  }
  return pages.filter(({ labels }) => labels.length > 0);
}
