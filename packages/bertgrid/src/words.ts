import type { Ops } from "@kie/nn";
import type { Windows } from "./encode-windows.ts";

/**
 * Averages each word's token vectors.
 *
 * @param hidden `[windows, length, width]`
 * @returns `[words, width]`
 */
export function poolWords<T>(ops: Ops<T>, hidden: T, windows: Windows<T>, width: number): T {
  return ops.segmentMean(
    ops.gather(ops.rows(hidden, width), windows.tokenSlots),
    windows.tokenWords,
    windows.wordSizes,
  );
}

/**
 * Paints each word's vector over its cells.
 *
 * @param words `[words, channels]`
 * @param cells any shape: 1 + the word's index, or 0 for background
 * @returns `[...cells' shape, channels]`
 */
export function paintGrid<T>(ops: Ops<T>, words: T, cells: T): T {
  return ops.gather(ops.prependZeros(words), cells);
}
