import { LABELS } from "./labels.ts";

/** A token's vector, the tokens that a filter sees, the filters, and the layer after them. */
export const [WIDTH, KERNEL, FILTERS, HIDDEN] = [16, 3, 64, 32];

/** A dense layer's rows, one for each output, each ending with its bias. */
export interface Layers {
  /** `[FILTERS, KERNEL × WIDTH + 1]` */
  filters: Float32Array;
  /** `[HIDDEN, FILTERS + 1]` */
  hidden: Float32Array;
  /** `[labels, HIDDEN + 1]` */
  output: Float32Array;
}

export const SHAPES = {
  filters: [FILTERS, KERNEL * WIDTH + 1],
  hidden: [HIDDEN, FILTERS + 1],
  output: [LABELS.length, HIDDEN + 1],
} as const;

/** The row's product with the inputs from `start` on, plus its bias. `length` is a multiple of four. */
export function affine(
  weights: Float32Array,
  row: number,
  inputs: Float32Array,
  start: number,
  length: number,
): number {
  const first = row * (length + 1);
  let sum = weights[first + length];
  for (let at = 0; at < length; at += 4) {
    const weight = first + at;
    const input = start + at;
    sum +=
      weights[weight] * inputs[input] +
      weights[weight + 1] * inputs[input + 1] +
      (weights[weight + 2] * inputs[input + 2] + weights[weight + 3] * inputs[input + 3]);
  }
  return sum;
}

/** What a pass leaves for the gradient. */
export interface Pass {
  /** `[FILTERS]`: each filter's best response, and where that window starts in the input. */
  pooled: Float32Array;
  starts: Int32Array;
  /** `[HIDDEN]` */
  hidden: Float32Array;
  /** `[labels]` */
  probabilities: Float32Array;
}

/**
 * A convolution over tokens, the maximum over the text, and two dense layers (Kim, 2014).
 *
 * @param vectors `[tokens + 2, WIDTH]`, with zeros first and last
 * @param isDropped for training: whether a filter is silenced
 */
export function forward(layers: Layers, vectors: Float32Array, isDropped?: () => boolean): Pass {
  const [pooled, starts] = [new Float32Array(FILTERS), new Int32Array(FILTERS)];
  for (let filter = 0; filter < FILTERS; filter++) {
    if (isDropped?.()) continue;
    for (let start = 0; start + KERNEL * WIDTH <= vectors.length; start += WIDTH) {
      const response = affine(layers.filters, filter, vectors, start, KERNEL * WIDTH);
      if (response <= pooled[filter]) continue;
      pooled[filter] = response;
      starts[filter] = start;
    }
  }
  const hidden = new Float32Array(HIDDEN).map((_, row) => Math.max(0, affine(layers.hidden, row, pooled, 0, FILTERS)));
  const scores = new Float32Array(LABELS.length).map((_, row) => affine(layers.output, row, hidden, 0, HIDDEN));
  const most = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - most));
  const sum = odds.reduce((total, one) => total + one);
  return { pooled, starts, hidden, probabilities: odds.map((one) => one / sum) };
}

/**
 * The network's input: for each token, the scaled sum of its features' vectors.
 *
 * @param tokens each one's rows in `table`, with -1 for a feature that was never seen
 * @param table `[features, WIDTH]`, in units of `scale`
 */
export function embed(tokens: number[][], table: Float32Array | Int8Array, scale = 1): Float32Array {
  const vectors = new Float32Array((tokens.length + 2) * WIDTH);
  for (const [index, rows] of tokens.entries()) {
    const [first, share] = [(index + 1) * WIDTH, scale / Math.sqrt(rows.length)];
    for (const row of rows) {
      for (let at = 0; row >= 0 && at < WIDTH; at++) vectors[first + at] += share * table[row * WIDTH + at];
    }
  }
  return vectors;
}
