/** Fractions from 0 to 1. A ratio of nothing is 0. */
export interface F1Score {
  precision: number;
  recall: number;
  f1: number;
}

export const ratio = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);

/** Scores `right` matches between `predicted` predictions and `expected` true values. */
export function f1Score(right: number, predicted: number, expected: number): F1Score {
  return {
    precision: ratio(right, predicted),
    recall: ratio(right, expected),
    f1: ratio(2 * right, predicted + expected),
  };
}

/** The plain mean of several fields' scores, in which a rare field counts as much as a common one. */
export function macroScore(scores: readonly F1Score[]): F1Score {
  const mean = (key: keyof F1Score): number =>
    ratio(
      scores.reduce((sum, score) => sum + score[key], 0),
      scores.length,
    );
  return { precision: mean("precision"), recall: mean("recall"), f1: mean("f1") };
}
