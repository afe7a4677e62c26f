import type { ShapedArray } from "@kie/document";
import { matrix, rowOf } from "@kie/tagging/codec";
import { wordPattern } from "@kie/word-features";

const LENGTHS = [1, 2, 3];
const LONGEST_PATTERN = 16;
export const AFFIXES = 1 + 2 * LENGTHS.length;

/**
 * Each word's pattern and its first and last characters as they are printed, such as `DE`, `,00` or `9%`.
 *
 * @returns `[words, AFFIXES]`: rows of one table
 */
export function encodeAffixes(texts: readonly string[], rows: number): ShapedArray {
  const pieces = texts.map((text) => {
    const ends = LENGTHS.flatMap((length) => [
      `${length}<${text.slice(0, length)}`,
      `${length}>${text.slice(-length)}`,
    ]);
    return [wordPattern(text.slice(0, LONGEST_PATTERN)), ...ends].map((piece) => rowOf(piece, rows));
  });
  return matrix(pieces, AFFIXES, "int");
}
