import { type Document, fold, pageText } from "@kie/document";
import { vocabularyOf } from "../layout/vocabulary.ts";

/** A few hashes that stand for a document in the index, so that it is found without being opened. */
export interface Sketch {
  /** A fair sample of its vocabulary. */
  words: number[];
  /** The words of its issuer's name, tax ID and account, and its other long numbers. */
  marks: number[];
}

const SAMPLE = 32;
const BITS = 20;

/** FNV-1a. */
function hash(text: string): number {
  let state = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) state = Math.imul(state ^ text.charCodeAt(at), 0x01000193);
  return state >>> (32 - BITS);
}

const partsOf = (text: string): string[] => fold(text).match(/\p{L}{2,}|\d{3,}/gu) ?? [];
const sample = (texts: Iterable<string>): number[] =>
  [...new Set(Array.from(texts, hash))].sort((a, b) => a - b).slice(0, SAMPLE);

/** @param marks the texts on it that name its issuer */
export const sketchOf = (document: Document, marks: string[]): Sketch => ({
  words: sample(vocabularyOf(document)),
  marks: sample(marks.flatMap(partsOf)),
});

/** Gives what scores a sketch by how much of it is on a document, from 0 to 2. */
export function sketchScorer({ pages }: Document): (sketch: Sketch) => number {
  const present = new Uint8Array(2 ** BITS);
  for (const part of pages.flatMap((page) => partsOf(pageText(page)))) present[hash(part)] = 1;
  function share(hashes: number[]): number {
    let count = 0;
    for (const one of hashes) count += present[one];
    return count / hashes.length || 0;
  }
  return ({ words, marks }) => (marks.length > 0 ? share(words) + share(marks) : 1.5 * share(words));
}
