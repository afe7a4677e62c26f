import { type Example, type Labels, tagDocument } from "@kie/datasets";
import { type Document, pageText, type Schema } from "@kie/document";
import { type McNemarResult, mcnemar, type Outcome, type Score, scoreOutcomes } from "@kie/metrics";
import { type Comparison, comparedText, isRight } from "./comparisons.ts";
import type { Prediction } from "./read-predictions.ts";

export interface Judge {
  schema: Schema;
  comparisons: Record<string, Comparison>;
}

/** A document's labels, and the fields whose values stand in its words. */
export interface Truth {
  labels: Labels;
  findable: Set<string>;
}

export interface EvaluationScore extends Score {
  /** `share` is of the labelled values. Null if the predictions have no status. */
  accepted: { share: number; precision: number | null; right: number; count: number } | null;
}

export interface Evaluation extends EvaluationScore {
  documents: number;
  fields: Record<string, EvaluationScore & { compare: Comparison }>;
  against?: McNemarResult & Score;
}

/** A text is findable if it stands in the words as it is compared, and a typed value if the aligner finds it. */
export function truthOf({ fields: labels }: Example, document: Document, { schema, comparisons }: Judge): Truth {
  const text = document.pages.map(pageText).join(" ");
  const findable = Object.entries(labels).filter(([name, label]) => {
    if (label === null) return false;
    const comparison = comparisons[name];
    if (comparison !== "value") return comparedText(comparison, text).includes(comparedText(comparison, String(label)));
    return tagDocument(document, labels, { fields: { [name]: schema.fields[name] } }).spans.length > 0;
  });
  return { labels, findable: new Set(findable.map(([name]) => name)) };
}

type Judged = Outcome & { status?: string };

function outcomesOf(truths: Truth[], predictions: Prediction[], { schema, comparisons }: Judge): Judged[] {
  return truths.flatMap(({ labels, findable }, i) =>
    Object.entries(labels).map(([field, label]) => {
      const guess = predictions[i][field]?.text || predictions[i][field]?.value ? predictions[i][field] : null;
      return {
        field,
        expected: label !== null,
        predicted: guess !== null,
        right:
          label !== null && guess
            ? isRight(comparisons[field], schema.fields[field].type, label, guess)
            : label === guess,
        findable: findable.has(field),
        status: guess?.status,
      };
    }),
  );
}

/** Scores predictions and, if there are `rivals`, tests the difference. All three lists are in the same order. */
export function judgePredictions(
  truths: Truth[],
  predictions: Prediction[],
  judge: Judge,
  rivals?: Prediction[],
): Evaluation {
  const outcomes = outcomesOf(truths, predictions, judge);
  const hasStatus = outcomes.some(({ status }) => status !== undefined);
  const score = (some: Judged[]): EvaluationScore => {
    const { strict, findable } = scoreOutcomes(some);
    const taken = some.filter(({ status }) => status === "accepted");
    const [count, right] = [taken.length, taken.filter((outcome) => outcome.right).length];
    const share =
      taken.filter(({ expected }) => expected).length / Math.max(1, some.filter(({ expected }) => expected).length);
    const accepted = { share, precision: count > 0 ? right / count : null, right, count };
    return { strict, findable, accepted: hasStatus ? accepted : null };
  };
  const fields = [...new Set(outcomes.map(({ field }) => field))].map((name) => [
    name,
    { compare: judge.comparisons[name], ...score(outcomes.filter(({ field }) => field === name)) },
  ]);
  const evaluation: Evaluation = { documents: truths.length, ...score(outcomes), fields: Object.fromEntries(fields) };
  if (!rivals) return evaluation;
  const others = outcomesOf(truths, rivals, judge);
  const [first, second] = [outcomes, others].map((some) => some.map(({ right }) => right));
  const { strict, findable } = scoreOutcomes(others);
  return { ...evaluation, against: { strict, findable, ...mcnemar(first, second) } };
}
