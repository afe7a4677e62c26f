/** A prediction's evidence, and whether it turned out right. Include a constant feature for an intercept. */
export interface LogisticSample {
  features: number[];
  right: boolean;
}

export interface LogisticOptions {
  /** The weights to believe in without data. Zeros by default. */
  prior?: number[];
  /** The precision of a Gaussian around `prior`; above 0. The default is 1. */
  strength?: number;
}

const dot = (a: readonly number[], b: readonly number[]): number => a.reduce((sum, value, i) => sum + value * b[i], 0);
const softplus = (x: number): number => Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)));

/** The probability of being right that `weights` give to `features`. */
export function applyLogistic(weights: readonly number[], features: readonly number[]): number {
  if (weights.length !== features.length) {
    throw new RangeError(`${weights.length} weights cannot apply to ${features.length} features`);
  }
  return 1 / (1 + Math.exp(-dot(weights, features)));
}

/**
 * Fits logistic regression by Newton's method, with an L2 pull towards a prior.
 *
 * Targets are smoothed as in Platt scaling: n right samples count as (n + 1) / (n + 2), so a small set with no errors
 * doesn't teach certainty.
 */
export function fitLogistic(samples: readonly LogisticSample[], options: LogisticOptions = {}): number[] {
  const { prior = samples[0]?.features.map(() => 0) ?? [], strength = 1 } = options;
  if (!(strength > 0)) throw new RangeError("strength must be above 0");
  if (samples.some(({ features }) => features.length !== prior.length || !features.every(Number.isFinite))) {
    throw new RangeError(`Every sample needs ${prior.length} finite features`);
  }
  const rights = samples.filter(({ right }) => right).length;
  const target = (right: boolean): number => (right ? (rights + 1) / (rights + 2) : 1 / (samples.length - rights + 2));
  const loss = (weights: number[]): number => {
    const shift = weights.map((weight, i) => weight - prior[i]);
    return samples.reduce(
      (sum, { features, right }) => {
        const logit = dot(weights, features);
        return sum + softplus(logit) - target(right) * logit;
      },
      (strength / 2) * dot(shift, shift),
    );
  };

  let weights = [...prior];
  for (let iteration = 0; iteration < 100; iteration++) {
    const gradient = weights.map((weight, i) => strength * (weight - prior[i]));
    const hessian = weights.map((_, i) => weights.map((_, j) => (i === j ? strength : 0)));
    for (const { features, right } of samples) {
      const p = applyLogistic(weights, features);
      features.forEach((x, i) => {
        if (x === 0) return;
        gradient[i] += (p - target(right)) * x;
        for (const [j, y] of features.entries()) hessian[i][j] += p * (1 - p) * x * y;
      });
    }
    const step = solve(hessian, gradient);
    if (dot(step, gradient) < 1e-12) break;
    const moved = (size: number): number[] => weights.map((weight, i) => weight - size * step[i]);
    const current = loss(weights);
    let size = 1;
    while (loss(moved(size)) > current) size /= 2;
    weights = moved(size);
  }
  return weights;
}

/** Solves `matrix · x = vector` by Gauss-Jordan elimination. A positive definite matrix needs no pivoting. */
function solve(matrix: number[][], vector: number[]): number[] {
  let rows = matrix.map((row, i) => [...row, vector[i]]);
  for (let pivot = 0; pivot < rows.length; pivot++) {
    const unit = rows[pivot].map((value, _, row) => value / row[pivot]);
    rows = rows.map((row, i) => (i === pivot ? unit : row.map((value, j) => value - row[pivot] * unit[j])));
  }
  return rows.map((row) => row[vector.length]);
}
