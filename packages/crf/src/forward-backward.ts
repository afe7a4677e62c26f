import type { Scores } from "./chain.ts";
import { ImpossiblePathError } from "./impossible-path-error.ts";
import { logAdd, logProduct } from "./log-space.ts";

export interface Forward extends Scores {
  /** `[length, tags]`: the log-sum over the paths that reach a tag at a step, its own emission included. */
  alpha: Float64Array;
  logPartition: number;
}

export interface Lattice extends Forward {
  /** `[length, tags]`: the log-sum over the paths that go on from a tag at a step, without its own emission. */
  beta: Float64Array;
}

export function forward(scores: Scores): Forward {
  const { length, tags, emissions, transitions } = scores;
  const transposed = transitions.map((_, i) => transitions[(i % tags) * tags + Math.floor(i / tags)]);
  const multiply = logProduct(transposed, tags);
  const alpha = new Float64Array(length * tags);
  const reached = new Float64Array(tags);
  const current = new Float64Array(tags);
  for (let step = 0; step < length; step++) {
    if (step > 0) multiply(current, reached);
    for (let tag = 0; tag < tags; tag++) current[tag] = reached[tag] + emissions[step * tags + tag];
    alpha.set(current, step * tags);
  }
  return { ...scores, alpha, logPartition: length === 0 ? 0 : current.reduce(logAdd, -Infinity) };
}

export function backward(pass: Forward): Lattice {
  if (pass.logPartition === -Infinity) throw new ImpossiblePathError();
  const { length, tags, emissions, transitions } = pass;
  const multiply = logProduct(transitions, tags);
  const beta = new Float64Array(length * tags);
  const ahead = new Float64Array(tags);
  const current = new Float64Array(tags);
  for (let step = length - 1; step > 0; step--) {
    for (let tag = 0; tag < tags; tag++) ahead[tag] = current[tag] + emissions[step * tags + tag];
    multiply(ahead, current);
    beta.set(current, (step - 1) * tags);
  }
  return { ...pass, beta };
}
