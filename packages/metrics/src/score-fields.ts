import { type F1Score, f1Score, ratio } from "./f1.ts";

/** One document's true and predicted values. */
export interface ScoredItem {
  /** `null` or `""` is known to be absent. A missing key is not labelled, and is not scored. */
  truth: Record<string, string | null>;
  predicted: Record<string, string | null>;
  /** The document's words, joined by single spaces in reading order. Without it no value counts as findable. */
  text?: string;
}

export interface Score {
  /** Pooled over every labelled value. */
  strict: F1Score;
  /** Accuracy on the true values that stand verbatim in the text. */
  findable: { accuracy: number; right: number; count: number };
}

export interface FieldScores extends Score {
  fields: Record<string, Score>;
}

export interface ScoreOptions {
  /** Whether a prediction is right. The default is exact string match. */
  same?: (truth: string, predicted: string, field: string) => boolean;
}

/** How one labelled field of one document came out. */
export interface Outcome {
  field: string;
  expected: boolean;
  predicted: boolean;
  /** The values are the same, or both are absent. */
  right: boolean;
  findable: boolean;
}

/** One outcome for each labelled field, in an order that depends on the truth alone. */
export function fieldOutcomes(items: readonly ScoredItem[], { same = Object.is }: ScoreOptions = {}): Outcome[] {
  return items.flatMap(({ truth, predicted, text = "" }) =>
    Object.entries(truth).map(([field, value]) => {
      const guess = Object.hasOwn(predicted, field) ? predicted[field] : null;
      return {
        field,
        expected: Boolean(value),
        predicted: Boolean(guess),
        right: value && guess ? same(value, guess, field) : !value && !guess,
        findable: value ? text.includes(value) : false,
      };
    }),
  );
}

/** Strict and findable scores, overall and for each field. */
export function scoreFields(items: readonly ScoredItem[], options: ScoreOptions = {}): FieldScores {
  return scoreOutcomes(fieldOutcomes(items, options));
}

/** As `scoreFields`, for a caller that judges for itself what is right or findable. */
export function scoreOutcomes(outcomes: readonly Outcome[]): FieldScores {
  const names = [...new Set(outcomes.map(({ field }) => field))];
  const fields = names.map((name) => [name, score(outcomes.filter(({ field }) => field === name))]);
  return { ...score(outcomes), fields: Object.fromEntries(fields) };
}

function score(outcomes: readonly Outcome[]): Score {
  const countOf = (...flags: (keyof Outcome)[]): number =>
    outcomes.filter((outcome) => flags.every((flag) => outcome[flag])).length;
  const [right, count] = [countOf("findable", "right"), countOf("findable")];
  return {
    strict: f1Score(countOf("expected", "right"), countOf("predicted"), countOf("expected")),
    findable: { accuracy: ratio(right, count), right, count },
  };
}
