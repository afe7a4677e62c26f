/** The moves that a path may make. Non-zero allows; a part that is left out allows everything. */
export interface Constraints {
  /** `[from, to]` */
  transitions?: ArrayLike<number>;
  /** `[tags]`: the tags that may come first. */
  starts?: ArrayLike<number>;
  /** `[tags]`: the tags that may come last. */
  ends?: ArrayLike<number>;
}

/** For tags `0` = O, `1 + 2f` = B of field `f` and `2 + 2f` = I of field `f`: an I follows only its own B or I. */
export function bioConstraints(fieldCount: number): Required<Constraints> {
  const tags = 1 + 2 * fieldCount;
  const transitions = new Uint8Array(tags * tags).fill(1);
  const starts = new Uint8Array(tags).fill(1);
  for (let inside = 2; inside < tags; inside += 2) {
    starts[inside] = 0;
    for (let from = 0; from < tags; from++) {
      if (from !== inside && from !== inside - 1) transitions[from * tags + inside] = 0;
    }
  }
  return { transitions, starts, ends: new Uint8Array(tags).fill(1) };
}
