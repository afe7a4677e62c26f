import { type Box, type Page, readingOrder, unionBox, type Word } from "@kie/document";

/** A file of CORD-r, whose "words" are single characters, numbered through the receipt. */
export interface CordReceipt {
  img: { width: number; height: number };
  document: { words: { id: number; box: Box; text: string }[] }[];
  label_entities: { label: string; word_idx: number[] }[];
}

/**
 * Joins the characters into words, each with the label of its first.
 *
 * @param cutsAtLabels a word also ends where the label changes, which a model under test must not be told
 */
export function cordPage({ img: { width, height }, document, label_entities }: CordReceipt, cutsAtLabels = true): Page {
  const entities = new Map(label_entities.flatMap((entity) => entity.word_idx.map((id) => [id, entity] as const)));
  const words: Word[] = [];
  for (const segment of document) {
    let open: Word | undefined;
    for (const { id, box, text } of segment.words) {
      const { label, word_idx: [first] = [] } = entities.get(id) ?? {};
      if (!text.trim()) open = undefined;
      else if (open && (open.label === label || !cutsAtLabels))
        Object.assign(open, { text: open.text + text, box: unionBox([open.box, box]) });
      else {
        open = { text, box, label, ...(!cutsAtLabels && id === first && { begins: true }) };
        words.push(open);
      }
    }
  }
  return { width, height, words: readingOrder(words) };
}
