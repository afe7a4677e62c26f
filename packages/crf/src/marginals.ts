import { type Chain, scoresOf } from "./chain.ts";
import { backward, forward, type Lattice } from "./forward-backward.ts";
import { SMALLEST_SAFE_SUM, shiftedExp } from "./log-space.ts";

/** The log of the sum of `exp(score)` over every allowed path: `-Infinity` if there is none. */
export function logPartition(chain: Chain): number {
  return forward(scoresOf(chain)).logPartition;
}

/** @returns `[length, tags]`: the probability of each tag at each step */
export function marginals(chain: Chain): Float64Array {
  return tagProbabilities(backward(forward(scoresOf(chain))));
}

/** @returns `[length, tags]`, which is also the gradient of the log partition in the emissions */
export function tagProbabilities({ alpha, beta, logPartition }: Lattice): Float64Array {
  return alpha.map((reached, i) => Math.exp(reached + beta[i] - logPartition));
}

/** @returns `[from, to]`: how often each transition is expected, which is the log partition's gradient in it */
export function transitionCounts(lattice: Lattice): Float64Array {
  const { length, tags, emissions, transitions, alpha, beta, logPartition } = lattice;
  const counts = new Float64Array(tags * tags);
  const weights = new Float64Array(tags * tags);
  const weightShift = shiftedExp(transitions, weights);
  const [ahead, scaledBehind, scaledAhead] = [0, 1, 2].map(() => new Float64Array(tags));
  for (let step = 1; step < length; step++) {
    const behind = alpha.subarray((step - 1) * tags, step * tags);
    for (let to = 0; to < tags; to++) ahead[to] = emissions[step * tags + to] + beta[step * tags + to];
    const shift = weightShift + shiftedExp(behind, scaledBehind) + shiftedExp(ahead, scaledAhead);
    const sum = Math.exp(logPartition - shift);
    const underflows = sum < SMALLEST_SAFE_SUM;
    for (let from = 0; from < tags; from++) {
      const share = scaledBehind[from] / sum;
      for (let to = 0, pair = from * tags; to < tags; to++, pair++) {
        counts[pair] += underflows
          ? Math.exp(behind[from] + transitions[pair] + ahead[to] - logPartition)
          : share * weights[pair] * scaledAhead[to];
      }
    }
  }
  return counts;
}
