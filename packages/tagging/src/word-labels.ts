import type { LabelledSpan, Page, TaggedDocument } from "@kie/document";
import type { TagSet } from "./tags.ts";

/** Stands for the class of a word that is "other" or part of an unlabelled field. */
export const UNCERTAIN = -1;

export interface WordLabel {
  /** 0 for "other", 1 + the field's index in its chain, or `UNCERTAIN`. */
  label: number;
  /** The tags that may be the true one. */
  tags: number[];
}

/** What is known of some rows of scores. */
export interface LabelledRows {
  labels: WordLabel[];
  /** For each field with spans that are only alternatives, each span's rows and tags. `labels` leaves them free. */
  alternatives: Map<string, { rows: number[]; tags: number[] }[]>;
}

/** It has a row for each word in each chain, word by word. */
export interface LabelledPage extends LabelledRows {
  page: Page;
}

/** A row has one tag, so spans that two fields of a chain claim are alternatives too, and the first field chooses first. */
export function labelRows(
  words: number,
  spans: readonly Omit<LabelledSpan, "page">[],
  unlabelled: readonly string[],
  tags: TagSet,
): LabelledRows {
  const { chains } = tags;
  const outside = chains.map((fields): WordLabel => {
    const open = fields.flatMap((name, field) => (unlabelled.includes(name) ? tags.of(field) : []));
    return { label: open.length > 0 ? UNCERTAIN : 0, tags: [0, ...open] };
  });
  const labels = Array.from({ length: words * chains.length }, (_, row) => outside[row % chains.length]);
  const claims = new Uint8Array(labels.length);
  const placed = spans.map(({ field: name, start, end, alternative }) => {
    const chain = chains.findIndex((fields) => fields.includes(name));
    if (chain < 0) throw new RangeError(`A span is of "${name}", which is not among the fields`);
    const rows = Array.from({ length: end - start }, (_, index) => (start + index) * chains.length + chain);
    for (const row of rows) claims[row]++;
    return { name, chain, rows, alternative };
  });

  const alternatives: LabelledRows["alternatives"] = new Map();
  for (const { name, chain, rows, alternative } of placed) {
    const field = chains[chain].indexOf(name);
    const free = alternative || rows.some((row) => claims[row] > 1);
    const own = rows.map((_, index) => tags.of(field)[Math.sign(index)]);
    for (const [index, row] of rows.entries()) {
      const known = labels[row];
      labels[row] = {
        label: known === outside[chain] ? 1 + field : known.label,
        tags: free ? [...known.tags, own[index]] : [own[index]],
      };
    }
    if (free) alternatives.set(name, [...(alternatives.get(name) ?? []), { rows, tags: own }]);
  }
  return { labels, alternatives };
}

/** The pages that have words, each with what is known of them. */
export function labelPages({ document, spans, unlabelled }: TaggedDocument, tags: TagSet): LabelledPage[] {
  return document.pages.flatMap((page, number) => {
    const own = spans.filter((span) => span.page === number);
    return page.words.length > 0 ? [{ page, ...labelRows(page.words.length, own, unlabelled, tags) }] : [];
  });
}
