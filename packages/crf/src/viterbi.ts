import { type Chain, type Scores, scoresOf } from "./chain.ts";
import { ImpossiblePathError } from "./impossible-path-error.ts";
import { maximum } from "./log-space.ts";

export interface BestPath {
  /** `[length]`: a tag for each step. */
  path: Int32Array;
  /** The sum of its emissions and transitions. If this is NaN, the path means nothing. */
  score: number;
}

/** The allowed path with the highest score. Ties go to the lower tag. */
export function viterbi(chain: Chain): BestPath {
  return bestPath(scoresOf(chain));
}

export function bestPath({ length, tags, emissions, transitions }: Scores): BestPath {
  const path = new Int32Array(length);
  if (length === 0) return { path, score: 0 };
  const cameFrom = new Int32Array(length * tags);
  const best = emissions.slice();
  for (let step = 1; step < length; step++) {
    for (let to = 0; to < tags; to++) {
      let max = -Infinity;
      for (let from = 0; from < tags; from++) {
        const score = best[(step - 1) * tags + from] + transitions[from * tags + to];
        if (score > max || Number.isNaN(score)) {
          max = score;
          cameFrom[step * tags + to] = from;
        }
      }
      best[step * tags + to] += max;
    }
  }
  const last = best.subarray(-tags);
  const score = maximum(last);
  if (score === -Infinity) throw new ImpossiblePathError();
  path[length - 1] = last.findIndex((value) => value === score || Number.isNaN(value));
  for (let step = length - 1; step > 0; step--) path[step - 1] = cameFrom[step * tags + path[step]];
  return { path, score };
}
