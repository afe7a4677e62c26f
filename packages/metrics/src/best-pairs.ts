/**
 * Pairs rows with columns so that the pairs' weights have the largest sum, by the Hungarian method.
 *
 * @param weights `[rows, columns]`, none of them negative
 * @returns Each row's column, or -1 for the rows that are left over
 */
export function bestPairs(weights: readonly (readonly number[])[]): number[] {
  const columns = weights[0]?.length ?? 0;
  const size = Math.max(weights.length, columns);
  const [rowPrice, columnPrice] = [new Float64Array(size), new Float64Array(size + 1)];
  // Each search starts from the spare column `size`.
  const rowOf = new Int32Array(size + 1).fill(-1);

  function assign(row: number): void {
    const slack = new Float64Array(size).fill(Infinity);
    const [cameFrom, seen] = [new Int32Array(size), new Uint8Array(size + 1)];
    const nearestFrom = (from: number): number => {
      let nearest = -1;
      for (let to = 0; to < size; to++) {
        if (seen[to]) continue;
        const cost = -(weights[rowOf[from]][to] ?? 0) - rowPrice[rowOf[from]] - columnPrice[to];
        if (cost < slack[to]) [slack[to], cameFrom[to]] = [cost, from];
        // Of equals a free column ends the search soonest.
        if (
          nearest < 0 ||
          slack[to] < slack[nearest] ||
          (slack[to] === slack[nearest] && rowOf[to] < 0 && rowOf[nearest] >= 0)
        )
          nearest = to;
      }
      return nearest;
    };
    let column = size;
    for (rowOf[size] = row; rowOf[column] >= 0; ) {
      seen[column] = 1;
      column = nearestFrom(column);
      const step = slack[column];
      for (let other = 0; other <= size; other++) {
        if (!seen[other]) slack[other] -= step;
        else [rowPrice[rowOf[other]], columnPrice[other]] = [rowPrice[rowOf[other]] + step, columnPrice[other] - step];
      }
    }
    for (; column !== size; column = cameFrom[column]) rowOf[column] = rowOf[cameFrom[column]];
  }

  for (const row of weights.keys()) assign(row);
  const pairs = weights.map(() => -1);
  for (let column = 0; column < columns; column++) if (rowOf[column] >= 0) pairs[rowOf[column]] = column;
  return pairs;
}
