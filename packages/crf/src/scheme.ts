/**
 * How tags spell spans. Tag 0 is O in both.
 * - `io`: `1 + f` is field `f`.
 * - `bio`: `1 + 2f` is B and `2 + 2f` is I of field `f`. An I that continues nothing starts a span, as in CoNLL's scorer.
 */
export type Scheme = "io" | "bio";

/** Steps `start` up to but not including `end`, of a field counted from 0. */
export interface Span {
  field: number;
  start: number;
  end: number;
}

function tagsPerField(scheme: Scheme): number {
  if (scheme !== "io" && scheme !== "bio") throw new RangeError(`scheme must be "io" or "bio", not "${scheme}".`);
  return scheme === "bio" ? 2 : 1;
}

export function fieldCount(tags: number, scheme: Scheme): number {
  const count = (tags - 1) / tagsPerField(scheme);
  if (!Number.isInteger(count)) throw new RangeError(`The "bio" scheme needs an odd number of tags, not ${tags}.`);
  return count;
}

/** A field's tags run from `begin` to `inside`, which are one tag in `io`. Only `inside` continues a span. */
export function fieldTags(field: number, scheme: Scheme): { begin: number; inside: number } {
  const width = tagsPerField(scheme);
  return { begin: 1 + field * width, inside: (field + 1) * width };
}

/** The maximal spans that a path spells, in order. */
export function pathSpans(path: ArrayLike<number>, { scheme }: { scheme: Scheme }): Span[] {
  const width = tagsPerField(scheme);
  const spans: Span[] = [];
  for (let step = 0; step < path.length; step++) {
    if (path[step] === 0) continue;
    const field = Math.floor((path[step] - 1) / width);
    const last = spans.at(-1);
    if (last?.end === step && last.field === field && path[step] === fieldTags(field, scheme).inside) last.end++;
    else spans.push({ field, start: step, end: step + 1 });
  }
  return spans;
}
