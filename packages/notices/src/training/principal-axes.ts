const ROUNDS = 10;

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  let at = a.length;
  for (; at >= 4; at -= 4) {
    sum += a[at - 1] * b[at - 1] + a[at - 2] * b[at - 2] + (a[at - 3] * b[at - 3] + a[at - 4] * b[at - 4]);
  }
  while (at-- > 0) sum += a[at] * b[at];
  return sum;
}

/** The `count` directions of most variance, by power iteration. Each is scaled so that the variance along it is 1. */
export function principalAxes(vectors: Float32Array[], count: number): { mean: Float32Array; axes: Float32Array[] } {
  const mean = vectors[0].map((_, at) => vectors.reduce((sum, vector) => sum + vector[at], 0) / vectors.length);
  const columns = Array.from(mean, (middle, at) => Float32Array.from(vectors, (vector) => vector[at] - middle));
  const covariance = columns.map((a) => Float32Array.from(columns, (b) => dot(a, b) / vectors.length));
  const stretch = (axis: Float32Array): Float32Array => Float32Array.from(covariance, (row) => dot(row, axis));
  const axes: Float32Array[] = [];
  while (axes.length < count) {
    let axis: Float32Array = covariance[axes.length];
    for (let round = 0; round < ROUNDS; round++) {
      const next = stretch(axis);
      for (const earlier of axes) {
        const overlap = dot(next, earlier);
        for (let at = 0; at < next.length; at++) next[at] -= overlap * earlier[at];
      }
      const length = Math.sqrt(dot(next, next));
      axis = next.map((value) => value / length);
    }
    axes.push(axis);
  }
  const scaled = axes.map((axis) => {
    const deviation = Math.sqrt(dot(axis, stretch(axis)));
    return axis.map((value) => value / deviation);
  });
  return { mean, axes: scaled };
}
