import type { Candidate, Span } from "@kie/document";
import { MIN_PROBABILITY } from "@kie/tagging/codec";

/** Keeps `Math.exp` finite. */
const MOST = 50;

/**
 * Each n-gram is classified alone, but of those that overlap only one can be the field. So a span's probability is its
 * odds against the other classes, shared with the spans that it overlaps.
 *
 * @param scores `[n-grams, 1 + fields]`
 * @param ngrams in order of page and start
 */
export function decodeNgrams(
  scores: ArrayLike<number>,
  ngrams: readonly Omit<Span, "field">[],
  fields: readonly string[],
): Candidate[] {
  const classes = 1 + fields.length;
  const likely = fields.map((): (Omit<Span, "field"> & { odds: number })[] => []);
  ngrams.forEach((ngram, row) => {
    const weights = fields.map((_, field) =>
      Math.exp(Math.min(MOST, scores[row * classes + 1 + field] - scores[row * classes])),
    );
    weights.forEach((weight, field) => {
      if (weight < MIN_PROBABILITY) return;
      const odds = weight / weights.reduce((sum, other, index) => (index === field ? sum : sum + other), 1);
      if (odds >= MIN_PROBABILITY) likely[field].push({ ...ngram, odds });
    });
  });
  return likely.flatMap((spans, field) => {
    const totals = spans.map(({ odds }) => 1 + odds);
    spans.forEach(({ page, end, odds }, index) => {
      for (let later = index + 1; spans[later]?.page === page && spans[later].start < end; later++) {
        totals[index] += spans[later].odds;
        totals[later] += odds;
      }
    });
    return spans
      .map(({ odds, ...span }, index) => ({ field: fields[field], ...span, probability: odds / totals[index] }))
      .filter(({ probability }) => probability >= MIN_PROBABILITY);
  });
}
