import type { ShapedArray } from "@kie/document";
import type { Packing } from "@kie/nn";

const MASKED = -1e9;

/** The windows in which words attend to each other. The rows are the batch's words themselves. */
export interface WordPacking<T> extends Packing<T> {
  /** `[windows, length]`: 0, or a large negative number on padding. */
  attentionBias: T;
}

/**
 * Cuts each page into as few windows of even length as will hold it.
 *
 * @param pages each page's number of words
 */
export function encodePacking(pages: readonly number[], most: number): WordPacking<ShapedArray> {
  const lengths = pages.flatMap((words) => {
    const count = Math.ceil(words / most);
    return Array.from({ length: count }, (_, window) => Math.floor((words + window) / count));
  });
  const shape = [lengths.length, Math.max(...lengths)];
  const [bias, slotRows] = [new Float32Array(shape[0] * shape[1]).fill(MASKED), new Int32Array(shape[0] * shape[1])];
  const rowSlots: number[] = [];
  for (const [window, length] of lengths.entries()) {
    const first = window * shape[1];
    bias.fill(0, first, first + length);
    for (let slot = first; slot < first + length; slot++) slotRows[slot] = rowSlots.push(slot) - 1;
  }
  return {
    attentionBias: { data: bias, shape },
    slotRows: { data: slotRows, shape },
    rowSlots: { data: Int32Array.from(rowSlots), shape: [rowSlots.length] },
  };
}
