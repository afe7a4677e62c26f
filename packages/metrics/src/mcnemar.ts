export interface McNemarResult {
  /** How many cases only the first system got right. */
  onlyFirst: number;
  onlySecond: number;
  /** The two-sided chance of so uneven a split if the systems are equally good. */
  p: number;
}

/** McNemar's exact test. Each list says, for the same cases in the same order, whether a system was right. */
export function mcnemar(first: readonly boolean[], second: readonly boolean[]): McNemarResult {
  if (first.length !== second.length) {
    throw new RangeError(`McNemar's test needs the same cases, but got ${first.length} and ${second.length}`);
  }
  const onlyFirst = first.filter((right, i) => right && !second[i]).length;
  const onlySecond = second.filter((right, i) => right && !first[i]).length;
  const n = onlyFirst + onlySecond;
  // The binomial terms are kept as logarithms, since 2^-n underflows past a thousand cases.
  let logTerm = -n * Math.LN2;
  let tail = 0;
  for (let k = 0; k <= Math.min(onlyFirst, onlySecond); k++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((n - k) / (k + 1));
  }
  return { onlyFirst, onlySecond, p: Math.min(1, 2 * tail) };
}
