import { type Tensor1D, type Tensor2D, type Tensor3D, tensor1d, tensor2d, tensor3d } from "@tensorflow/tfjs";
import { type BatchOptions, readBatch, scatterRows } from "./batch.ts";
import { marginals } from "./marginals.ts";
import { viterbi } from "./viterbi.ts";

/**
 * Each sequence's best path.
 *
 * @param emissions `[batch, length, tags]`
 * @param transitions `[from, to]`
 * @returns `paths`, int32 `[batch, length]` with -1 at padded steps, and `scores`, `[batch]`; owned by the caller
 */
export function viterbiBatch(
  emissions: Tensor3D,
  transitions: Tensor2D,
  options: BatchOptions = {},
): { paths: Tensor2D; scores: Tensor1D } {
  const [batch, length] = emissions.shape;
  const paths = new Int32Array(batch * length).fill(-1);
  const scores = Float32Array.from(readBatch(emissions, transitions, options), ({ chain, rows }) => {
    const { path, score } = viterbi(chain);
    scatterRows(path, rows, paths);
    return score;
  });
  return { paths: tensor2d(paths, [batch, length], "int32"), scores: tensor1d(scores) };
}

/**
 * The probability of each tag at each step. Not differentiable.
 *
 * @param emissions `[batch, length, tags]`
 * @param transitions `[from, to]`
 * @returns `[batch, length, tags]` with zeros at padded steps, owned by the caller
 */
export function marginalsBatch(emissions: Tensor3D, transitions: Tensor2D, options: BatchOptions = {}): Tensor3D {
  const probabilities = new Float32Array(emissions.size);
  for (const { chain, rows } of readBatch(emissions, transitions, options)) {
    scatterRows(marginals(chain), rows, probabilities);
  }
  return tensor3d(probabilities, emissions.shape);
}
