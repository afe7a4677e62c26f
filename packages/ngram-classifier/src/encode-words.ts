import { fold, type ShapedArray } from "@kie/document";
import { matrix, rowOf } from "@kie/tagging/codec";
import { wordPattern } from "@kie/word-features";

/** Rows of the table of characters. The first half is for text, and the second for patterns. Row 0 pads. */
export const CHARACTER_ROWS = 512;
/** The CNN reads this many characters at once. */
export const KERNEL = 3;

const rows = new Map<string, number>();

function characterRow(character: string): number {
  if (!rows.has(character)) rows.set(character, 1 + rowOf(character, CHARACTER_ROWS / 2 - 1));
  return rows.get(character) as number;
}

/** A word that is too long is known by its two ends. */
function spell(text: string, length: number, offset: number): number[] {
  const all = [...text];
  const kept = all.length > length ? [...all.slice(0, length >> 1), ...all.slice((length >> 1) - length)] : all;
  return kept.map((character) => offset + characterRow(character));
}

/**
 * The CNN's input, `[words, length]` for each of its taps: the characters of each word and of its pattern, shifted.
 *
 * @param hidden whether only the pattern of that word is given
 */
export function encodeWords(
  texts: readonly string[],
  length: number,
  hidden: () => boolean,
): Record<string, ShapedArray> {
  const channels = {
    text: texts.map((text) => (hidden() ? [] : spell(fold(text).replace(/\d/g, "0"), length, 0))),
    pattern: texts.map((text) => spell(wordPattern(text), length, CHARACTER_ROWS / 2)),
  };
  const taps = Object.entries(channels).flatMap(([name, words]) =>
    Array.from({ length: KERNEL }, (_, tap) => {
      const shifted = words.map((word) => [0, ...word].slice(tap, tap + length));
      return [`${name}${tap}`, matrix(shifted, length, "int")];
    }),
  );
  return Object.fromEntries(taps);
}
