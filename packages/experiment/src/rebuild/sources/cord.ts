import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { type Box, type Page, readingOrder, unionBox, type Word } from "@kie/document";
import { findFiles } from "./find-files.ts";
import type { Source } from "./source.ts";

/** A file of CORD-r, whose "words" are single characters, numbered through the receipt. */
interface Receipt {
  img: { width: number; height: number };
  document: { words: { id: number; box: Box; text: string }[] }[];
  label_entities: { label: string; word_idx: number[] }[];
}

/** Joins the characters into words, which end at a space and where the label changes. */
export function cordPage({ img: { width, height }, document, label_entities }: Receipt): Page {
  const labels = new Map(label_entities.flatMap(({ label, word_idx }) => word_idx.map((id) => [id, label] as const)));
  const words: Word[] = [];
  for (const segment of document) {
    let open: Word | undefined;
    for (const { id, box, text } of segment.words) {
      const label = labels.get(id);
      if (!text.trim()) open = undefined;
      else if (open && open.label === label)
        Object.assign(open, { text: open.text + text, box: unionBox([open.box, box]) });
      else {
        open = { text, box, label };
        words.push(open);
      }
    }
  }
  return { width, height, words: readingOrder(words) };
}

/** An amount's label also covers its caption, which no field of ours does. */
const isCaption = ({ label = "", text }: Word): boolean => /^(sub_)?total\./.test(label) && !/\d[.,\d]*\W?$/.test(text);

/** CORD-r's training receipts, with the dataset's own labels on the words. Shops, dates and times are blurred out. */
export const cord: Source = async (folder) =>
  (await findFiles(folder, /CORD-r.jsons.train_\d+\.json$/)).map((file) => ({
    id: basename(file),
    file,
    fields: {},
    exact: true,
    unlabelled: ["currency"],
    async load() {
      const page = cordPage(JSON.parse(await readFile(file, "utf8")));
      return {
        pages: [{ ...page, words: page.words.map((word) => (isCaption(word) ? { ...word, label: undefined } : word)) }],
      };
    },
  }));
