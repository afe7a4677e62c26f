import { customGrad, type Tensor, type Tensor1D, type Tensor2D, type Tensor3D, tensor } from "@tensorflow/tfjs";
import { type BatchOptions, gatherRows, readBatch, readValues, scatterRows, type Values } from "./batch.ts";
import { restrict, scoresOf } from "./chain.ts";
import { backward, type Forward, forward } from "./forward-backward.ts";
import { ImpossiblePathError } from "./impossible-path-error.ts";
import { maximum } from "./log-space.ts";
import { tagProbabilities, transitionCounts } from "./marginals.ts";

/** Give one of `tags` and `allowed`. Neither is read at padded steps. */
export interface LikelihoodOptions extends BatchOptions {
  /** `[batch, length]`: the true tag at each step. */
  tags?: Values;
  /** `[batch, length, tags]`: non-zero where a tag may be the true one, for partly labelled sequences. */
  allowed?: Values;
}

/**
 * The log of the probability that each sequence's path fits its labels. Differentiable, once, in both tensors.
 *
 * @param emissions `[batch, length, tags]`
 * @param transitions `[from, to]`
 * @returns `[batch]`, owned by the caller: 0 for an empty sequence, and NaN for one with a NaN score
 * @throws ImpossiblePathError if no allowed path fits a sequence's labels
 */
export function logLikelihood(emissions: Tensor3D, transitions: Tensor2D, options: LikelihoodOptions): Tensor1D {
  const sequences = readBatch(emissions, transitions, options);
  const allowedAt = readLabels(options, emissions.shape);
  const passes = sequences.map(({ chain, rows }, item) => {
    const all = forward(scoresOf(chain));
    const fitting = all.emissions.slice();
    restrict(fitting, allowedAt(rows));
    const labelled = forward({ ...all, emissions: fitting });
    if (labelled.logPartition === -Infinity) {
      const step = rows[firstDeadEnd(labelled)] % emissions.shape[1];
      throw new ImpossiblePathError(
        `The labels of sequence ${item} are impossible at step ${step}: ` +
          "every path that fits them up to there breaks a constraint or scores -Infinity.",
      );
    }
    return { all, labelled, rows };
  });

  const gradFunc = (upstream: Tensor): Tensor[] => {
    const weights = upstream.dataSync();
    const byEmission = new Float32Array(emissions.size);
    const byTransition = new Float64Array(transitions.size);
    passes.forEach((pass, item) => {
      const lattices = [backward(pass.labelled), backward(pass.all)];
      const difference = ([a, b]: Float64Array[]): Float64Array => a.map((value, i) => weights[item] * (value - b[i]));
      scatterRows(difference(lattices.map(tagProbabilities)), pass.rows, byEmission);
      difference(lattices.map(transitionCounts)).forEach((value, i) => {
        byTransition[i] += value;
      });
    });
    return [tensor(byEmission, emissions.shape), tensor(Float32Array.from(byTransition), transitions.shape)];
  };
  const values = Float32Array.from(passes, ({ all, labelled }) => labelled.logPartition - all.logPartition);
  return customGrad(() => ({ value: tensor(values) as Tensor1D, gradFunc }))(emissions, transitions);
}

/** @returns a function that gives the `[rows, tags]` that the labels allow */
function readLabels(options: LikelihoodOptions, shape: number[]): (rows: number[]) => ArrayLike<number> {
  const [batch, length, tags] = shape;
  if (options.allowed && !options.tags) {
    const allowed = readValues("allowed", options.allowed, shape);
    return (rows) => gatherRows(allowed, rows, tags);
  }
  if (options.allowed || !options.tags) throw new RangeError("Give exactly one of tags and allowed.");
  const labels = readValues("tags", options.tags, [batch, length]);
  return (rows) => {
    const allowed = new Uint8Array(rows.length * tags);
    rows.forEach((row, step) => {
      const tag = labels[row];
      if (!Number.isInteger(tag) || tag < 0 || tag >= tags) {
        const place = `${Math.floor(row / length)}, ${row % length}`;
        throw new RangeError(`tags[${place}] is ${tag}, but it must be a whole number from 0 to ${tags - 1}.`);
      }
      allowed[step * tags + tag] = 1;
    });
    return allowed;
  };
}

function firstDeadEnd({ alpha, length, tags }: Forward): number {
  let step = 0;
  while (step < length - 1 && maximum(alpha, step * tags, (step + 1) * tags) > -Infinity) step++;
  return step;
}
