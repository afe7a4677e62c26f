import { type F1Score, f1Score, macroScore } from "./f1.ts";

/** A field, and one of its values. */
export type Pair = readonly [field: string, value: string];

export interface EntityScores {
  /** Pooled over all entities. */
  micro: F1Score;
  /** The plain mean over the fields that occur in the truth or the predictions. */
  macro: F1Score;
  fields: Record<string, F1Score>;
}

type Counts = Record<"right" | "predicted" | "expected", number>;
type PairsItem = { truth: readonly Pair[]; predicted: readonly Pair[] };

/** Multi-label F1, as in Kleister. A pair that a document has twice must be predicted twice. */
export function scorePairs(items: readonly PairsItem[]): EntityScores {
  const counts = new Map<string, Counts>();
  const countsOf = (field: string): Counts => {
    const own = counts.get(field) ?? { right: 0, predicted: 0, expected: 0 };
    counts.set(field, own);
    return own;
  };
  for (const { truth, predicted } of items) {
    const left = new Map<string, number>();
    for (const pair of truth) {
      const key = JSON.stringify(pair);
      left.set(key, (left.get(key) ?? 0) + 1);
      countsOf(pair[0]).expected++;
    }
    for (const pair of predicted) {
      const key = JSON.stringify(pair);
      const unmatched = left.get(key) ?? 0;
      left.set(key, unmatched - 1);
      countsOf(pair[0]).predicted++;
      if (unmatched > 0) countsOf(pair[0]).right++;
    }
  }
  const total = (key: keyof Counts): number => [...counts.values()].reduce((sum, count) => sum + count[key], 0);
  const fields = Object.fromEntries(
    [...counts].map(([field, { right, predicted, expected }]) => [field, f1Score(right, predicted, expected)]),
  );
  const micro = f1Score(total("right"), total("predicted"), total("expected"));
  return { micro, macro: macroScore(Object.values(fields)), fields };
}
