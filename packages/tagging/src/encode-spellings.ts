import { fold, type ShapedArray } from "@kie/document";
import { wordPattern } from "@kie/word-features";
import murmur from "imurmurhash";
import { indices, sizesOf } from "./arrays.ts";

const GRAM = 4;
/** A longer word's spelling is that of its start. The encoder still reads all of it. */
const LONGEST = 32;

/** Each word as a bag of rows of one table. */
export interface Spellings<T> {
  /** `[pieces]` */
  spellingRows: T;
  spellingWords: T;
  /** `[words, 1]` */
  spellingSizes: T;
}

/** Which of a table's rows stands for a text. Models store those rows, so this must never change. */
export const rowOf = (text: string, rows: number): number => murmur(text).result() % rows;

/** A word's pattern with its long runs cut short, so that `Cccccc` and `Ccccccccc` are alike. */
const shortPattern = (text: string): string => wordPattern(text.slice(0, LONGEST)).replace(/([Cc])\1{2,}/g, "$1$1");

/** A word without its case, accents and the values of its digits. */
const plainWord = (text: string): string => fold(text.slice(0, LONGEST)).replace(/\d+/g, "0");

function piecesOf(text: string, hidden: boolean): string[] {
  const pieces = [`pattern ${shortPattern(text)}`];
  if (hidden) return pieces;
  const plain = `<${plainWord(text)}>`;
  pieces.push(plain);
  if (plain.length <= GRAM || !/\p{L}{2}/u.test(plain)) return pieces;
  for (let start = 0; start + GRAM <= plain.length; start++) pieces.push(plain.slice(start, start + GRAM));
  return pieces;
}

/**
 * A word's pattern, its whole text and its runs of four characters, hashed. These carry what a small English vocabulary
 * loses: letter case, other languages' compounds, and the likeness of a misread word.
 *
 * @param hidden whether only the pattern of that word is given
 */
export function encodeSpellings(
  texts: readonly string[],
  rows: number,
  hidden: (word: number) => boolean = () => false,
): Spellings<ShapedArray> {
  const bags = texts.map((text, word) => piecesOf(text, hidden(word)));
  return {
    spellingRows: indices(bags.flat().map((piece) => rowOf(piece, rows))),
    spellingWords: indices(bags.flatMap((bag, word) => bag.map(() => word))),
    spellingSizes: sizesOf(bags),
  };
}
