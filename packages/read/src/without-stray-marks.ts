import { groupLines, type Word } from "@kie/document";

const LEAST_CONFIDENCE = 0.35;
/** One character that can be no part of an amount. */
const MARK = /^[^\d\p{Sc}\p{Pd}−()%.,]$/u;

/**
 * Drops what OCR makes of a logo's emblem: one doubtful character at either end of a line. Longer words stay however
 * doubtful, since a word is only as sure as its weakest character, and a real tax number often scores as low as junk.
 */
export function withoutStrayMarks(words: Word[]): Word[] {
  const ends = new Set(groupLines(words).flatMap((line) => [line[0], line.at(-1)]));
  return words.filter((word) => !(ends.has(word) && MARK.test(word.text) && (word.confidence ?? 1) < LEAST_CONFIDENCE));
}
