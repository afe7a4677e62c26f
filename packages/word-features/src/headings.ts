import { NONE, nearestInColumn } from "./skyline.ts";
import type { Structure } from "./structure.ts";

/** For each phrase, the phrases that may name it, or -1. A heading has letters, and more of them than digits. */
export interface Headings {
  /** The nearest heading above, past any numbers. */
  column: Int32Array;
  /** The nearest heading to the left. */
  row: Int32Array;
  /** The first phrase of its block. */
  block: Int32Array;
}

export function findHeadings({ words, phrases, blocks }: Structure): Headings {
  const isHeading = phrases.members.map((phrase) => {
    const text = phrase.map((index) => words[index].text).join("");
    return text.replace(/\P{L}/gu, "").length > text.replace(/\D/g, "").length;
  });
  const row = new Int32Array(isHeading.length);
  phrases.neighbours.left.forEach((left, phrase) => {
    row[phrase] = left === NONE || isHeading[left] ? left : row[left];
  });
  return {
    column: nearestInColumn(phrases.boxes, phrases.lines, (phrase) => isHeading[phrase]),
    row,
    block: Int32Array.from(phrases.members, ([first]) => phrases.of[blocks.members[blocks.of[first]][0]]),
  };
}
