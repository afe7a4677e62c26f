import type { ShapedArray } from "@kie/document";

/** Indices that turn the batch's list of words into one sequence a page, in each direction, and back. */
export interface Order<T> {
  /** `[steps, pages]`: the word read at each step. Padding comes last in both directions, so it affects no word. */
  forwardWords: T;
  backwardWords: T;
  /** `[words]`: each word's place in the flattened `[steps, pages]`. */
  forwardSlots: T;
  backwardSlots: T;
}

/** @param lengths each page's number of words */
export function encodeOrder(lengths: readonly number[]): Order<ShapedArray> {
  const shape = [Math.max(...lengths), lengths.length];
  const direction = (stepOf: (index: number, length: number) => number): ShapedArray[] => {
    const slots = lengths.flatMap((length, page) =>
      Array.from({ length }, (_, index) => stepOf(index, length) * lengths.length + page),
    );
    const words = new Int32Array(shape[0] * shape[1]);
    for (const [word, slot] of slots.entries()) words[slot] = word;
    return [
      { data: words, shape },
      { data: new Int32Array(slots), shape: [slots.length] },
    ];
  };
  const [forwardWords, forwardSlots] = direction((index) => index);
  const [backwardWords, backwardSlots] = direction((index, length) => length - 1 - index);
  return { forwardWords, backwardWords, forwardSlots, backwardSlots };
}
