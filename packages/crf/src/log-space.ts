/** The largest value, or NaN if there is one. */
export function maximum(values: Float64Array, start = 0, end = values.length): number {
  let max = -Infinity;
  for (let i = start; i < end; i++) max = Math.max(max, values[i]);
  return max;
}

/** `log(exp(a) + exp(b))` */
export function logAdd(a: number, b: number): number {
  const max = Math.max(a, b);
  return max === -Infinity ? max : max + Math.log(Math.exp(a - max) + Math.exp(b - max));
}

/** Writes `exp(values - shift)` to `out`, and returns the shift, which brings the largest value to 1. */
export function shiftedExp(values: Float64Array, out: Float64Array): number {
  const max = maximum(values);
  const shift = max === -Infinity ? 0 : max;
  for (let i = 0; i < values.length; i++) out[i] = Math.exp(values[i] - shift);
  return shift;
}

/** A sum of shifted exponentials below this may have lost terms to underflow. */
export const SMALLEST_SAFE_SUM = 1e-200;

/**
 * Multiplies vectors by a square matrix in log space: `out[i] = log Σⱼ exp(matrix[i, j] + vector[j])`.
 *
 * The matrix is exponentiated once, so a product takes `size` exponentials and not `size²`. Only a row that
 * underflows is summed term by term.
 */
export function logProduct(matrix: Float64Array, size: number): (vector: Float64Array, out: Float64Array) => void {
  const weights = new Float64Array(matrix.length);
  const matrixShift = shiftedExp(matrix, weights);
  const scaled = new Float64Array(size);
  return (vector, out) => {
    const shift = matrixShift + shiftedExp(vector, scaled);
    for (let i = 0; i < size; i++) {
      let sum = 0;
      for (let j = 0; j < size; j++) sum += weights[i * size + j] * scaled[j];
      if (sum < SMALLEST_SAFE_SUM) {
        out[i] = -Infinity;
        for (let j = 0; j < size; j++) out[i] = logAdd(out[i], matrix[i * size + j] + vector[j]);
      } else {
        out[i] = shift + Math.log(sum);
      }
    }
  };
}
