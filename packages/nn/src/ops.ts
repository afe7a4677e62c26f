import type { Tensor } from "@tensorflow/tfjs";
import type { Parameter } from "./parameters.ts";

export interface BatchNormParameters {
  scale: Parameter;
  offset: Parameter;
  mean: Parameter;
  variance: Parameter;
}

/** How rows that hold no padding stand in padded sequences, each of which has its padding at the end. */
export interface Packing<T> {
  /** `[rows]`: each row's slot, counted through all the sequences. */
  rowSlots: T;
  /** `[batch, length]`: each slot's row, or any row for padding. */
  slotRows: T;
}

export interface AttentionOptions<T> {
  heads: number;
  width: number;
  dropout: number;
  /** With it, the query, key, value and result are `[rows, width]`, and `bias` must be 0 but on padding. */
  packing?: Packing<T>;
}

/** An operation that a layer package defines. `@kie/onnx` finds its ONNX form by `name`. */
export interface Operation<Options> {
  name: string;
  run(inputs: Tensor[], options: Options): Tensor;
}

/**
 * What a network may do. It is written once against an unknown `T`, so it can read neither a value's data nor its
 * size: the same code then trains on tensors and builds a graph with free dimensions.
 *
 * Feature maps are `[pages, height, width, channels]`. Weights have PyTorch's layout, but for convolution kernels.
 */
export interface Ops<T> {
  weight(parameter: Parameter): T;
  /** Both of one shape, or `b` of `a`'s last dimensions. */
  add(a: T, b: T): T;
  /** Value by value, both of one shape. */
  multiply(a: T, b: T): T;
  relu(x: T): T;
  /** The exact form, with the error function. */
  gelu(x: T): T;
  /** `x · weightᵀ + bias` over the last axis, with `weight` `[outputs, inputs]`. On a feature map, a 1×1 convolution. */
  dense(x: T, weight: T, bias?: T): T;
  /** `kernel` is `[size, size, inputs, outputs]` with an odd size; zeros pad each side by half of it, as in PyTorch. */
  conv(x: T, kernel: T, options: { size: number; stride: number }): T;
  /** 3×3 with stride 2 and padding 1. */
  maxPool(x: T): T;
  /** Doubles the height and width by repeating cells. */
  upsample(x: T): T;
  /** Training uses the batch's statistics and updates the running ones. */
  batchNorm(x: T, parameters: BatchNormParameters): T;
  layerNorm(x: T, scale: T, offset: T, epsilon: number): T;
  /** `query`, `key` and `value` are `[batch, length, width]`. `bias`, `[batch, length]`, is added to each key's scores. */
  attention(query: T, key: T, value: T, bias: T, options: AttentionOptions<T>): T;
  /** One direction over `[steps, batch, inputs]`, from a zero state, with gates in PyTorch's order. */
  lstm(x: T, weights: { input: T; recurrent: T; bias: T }, units: number): T;
  /** Rows of `table`, `[rows, channels]`, as `[...indices' shape, channels]`. */
  gather(table: T, indices: T): T;
  /** Puts a row of zeros before the rows of `[rows, channels]`. */
  prependZeros(table: T): T;
  /** The mean of each segment's rows. `segments` is `[rows]`; `sizes`, `[segments, 1]`, counts the rows of each. */
  segmentMean(x: T, segments: T, sizes: T): T;
  /** The largest of each channel: `[rows, length, channels]` gives `[rows, channels]`. */
  max(x: T): T;
  /** Along the last axis. */
  concat(parts: T[]): T;
  /** `[-1, width]`: rows of that width. */
  rows(x: T, width: number): T;
  /** Does nothing outside training. */
  dropout(x: T, rate: number): T;
  apply<Options>(operation: Operation<Options>, inputs: T[], options: Options): T;
}

export type Layer = <T>(ops: Ops<T>, x: T) => T;

export const BATCH_NORM_EPSILON = 1e-5;
