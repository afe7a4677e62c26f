import type { ShapedArray } from "@kie/document";
import { findHeadings, type Partition, partition, SIDES, type Structure } from "@kie/word-features";
import { indices, matrix, sizesOf } from "./arrays.ts";

/** The sets that a word is averaged with. Its `repeats` are the words with the same digits, or else the same text. */
export const SETS = ["phrases", "blocks", "repeats"] as const;
/** A phrase itself, its four neighbours and its three headings. */
export const NEAR_PHRASES = 8;

/**
 * `nearWords`, `[words, 4]`, and `nearPhrases`, `[phrases, 8]`, hold 1 + an index, or 0. For each kind of set there is
 * each word's set, `[words]`, and the sets' sizes, `[sets, 1]`.
 */
export type Surroundings<T> = Record<"nearWords" | "nearPhrases" | `${(typeof SETS)[number]}${"" | "Sizes"}`, T>;

function repeatsOf({ words }: Structure): Partition {
  const sets = new Map<string, number[]>();
  words.forEach(({ text }, word) => {
    const digits = text.replace(/\D/g, "");
    const key = digits.length > 2 ? digits : text.toLowerCase();
    if (!sets.get(key)?.push(word)) sets.set(key, [word]);
  });
  return partition([...sets.values()], words.length);
}

/** Joins each page's links, numbered within the page, into rows that are numbered from 1 through the batch. */
export function joinLinks(pages: readonly (readonly Int32Array[])[]): ShapedArray {
  let offset = 0;
  const rows = pages.flatMap((links) => {
    const first = offset + 1;
    offset += links[0].length;
    return Array.from(links[0], (_, row) => links.map((link) => (link[row] < 0 ? 0 : first + link[row])));
  });
  return matrix(rows, pages[0].length, "int");
}

/** Who stands around each word of a batch of pages. */
export function encodeSurroundings(pages: readonly Structure[]): Surroundings<ShapedArray> {
  const sets = SETS.flatMap((name) => {
    const partitions = pages.map((page) => (name === "repeats" ? repeatsOf(page) : page[name]));
    let offset = 0;
    const of = partitions.flatMap(({ of, members }) => {
      offset += members.length;
      return Array.from(of, (set) => set + offset - members.length);
    });
    return [
      [name, indices(of)],
      [`${name}Sizes`, sizesOf(partitions.flatMap(({ members }) => members))],
    ];
  });
  const nearPhrases = pages.map((page) => [
    Int32Array.from(page.phrases.members.keys()),
    ...SIDES.map((side) => page.phrases.neighbours[side]),
    ...Object.values(findHeadings(page)),
  ]);
  return {
    ...Object.fromEntries(sets),
    nearWords: joinLinks(pages.map(({ neighbours }) => SIDES.map((side) => neighbours[side]))),
    nearPhrases: joinLinks(nearPhrases),
  };
}
