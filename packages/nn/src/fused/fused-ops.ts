import type { Tensor } from "@tensorflow/tfjs";

/** Two integers that decide a random tensor. */
export type Seed = readonly [number, number];

/** A sparse matrix as three lists of one length: `values[i]` stands at `(entries[2i], entries[2i + 1])`. */
export interface SparseMatrix {
  rows: number;
  entries: Int32Array;
  values: Float32Array;
}

export interface AdamWSlots {
  weight: Tensor;
  first: Tensor;
  second: Tensor;
}

export interface AdamWStep {
  /** Counted from 1. */
  step: number;
  learningRate: number;
  weightDecay: number;
  beta1: number;
  beta2: number;
  epsilon: number;
}

/**
 * Operations that a backend may run faster than their portable definitions, which are the oracle for any such
 * kernel. Shapes are those of `Ops`. All but `uniform` and `adamW` are differentiable.
 */
export interface FusedOps {
  relu(x: Tensor): Tensor;
  gelu(x: Tensor): Tensor;
  dense(x: Tensor, weight: Tensor, bias?: Tensor): Tensor;
  conv(x: Tensor, kernel: Tensor, stride: number): Tensor;
  /** Normalises by the batch's own statistics, and lends its mean and unbiased variance to `observe`. */
  batchNorm(x: Tensor, scale: Tensor, offset: Tensor, observe: (mean: Tensor, variance: Tensor) => void): Tensor;
  layerNorm(x: Tensor, scale: Tensor, offset: Tensor, epsilon: number): Tensor;
  /** `[batch, heads, length, size]` each, with the query already scaled. `keep` multiplies the probabilities. */
  attention(query: Tensor, key: Tensor, value: Tensor, bias: Tensor, keep?: Tensor): Tensor;
  lstm(x: Tensor, input: Tensor, recurrent: Tensor, bias: Tensor): Tensor;
  /** Adds each row of `x` into row `segments[i]` of `[count, channels]`. Not differentiable by itself. */
  scatterRows(x: Tensor, segments: Tensor, count: number): Tensor;
  /** `matrix · x`, differentiable in `x`, which is `[columns, channels]`. */
  sparseMatMul(matrix: SparseMatrix, x: Tensor): Tensor;
  /** Even on `[0, 1)`. The values for a seed are fixed for each backend, but differ between backends. */
  uniform(shape: number[], seed: Seed): Tensor;
  /** One update, as PyTorch's. It frees `slots`, so a kernel may reuse their memory. */
  adamW(slots: AdamWSlots, gradient: Tensor, step: AdamWStep): AdamWSlots;
}
