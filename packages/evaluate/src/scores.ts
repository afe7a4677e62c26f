import { allFields, type Schema } from "@kie/document";
import {
  type F1Score,
  type FieldScores,
  type McNemarResult,
  macroScore,
  mcnemar,
  type Score,
  scoreOutcomes,
} from "@kie/metrics";
import type { Comparison, Judge } from "./judge/comparisons.ts";
import { harmfulOf } from "./judge/harmful-of.ts";
import type { Judged } from "./judge/outcomes-of.ts";

export interface EvaluationScore extends Score {
  /** `share` is of the labelled values. Null if the predictions have no status. */
  accepted: { share: number; precision: number | null; right: number; count: number } | null;
  /** Of the labels that are known to be `absent`, how many were given a value, and how many of those were accepted. */
  invented: { count: number; accepted: number; absent: number };
}

export type FieldScore = EvaluationScore & { compare: Comparison };

/** Its own `strict`, `findable`, `accepted` and `invented` are of the single fields. */
export interface Scores extends EvaluationScore {
  fields: Record<string, FieldScore>;
  /** Each group's `fields` go by their full names. */
  groups: Record<string, { records: Score; fields: Record<string, FieldScore> }>;
  /** Pooled over the single fields and the groups' fields. */
  micro: F1Score;
  /** Their plain mean, without those that are neither labelled with a value nor predicted. */
  macro: F1Score;
}

export interface Evaluation extends Scores {
  documents: number;
  /**
   * The documents that were accepted whole, and those of them that hold an error, and a harmful one. Null if none has a
   * status, and `harmful` if no field is required.
   */
  whole: { accepted: number; wrong: number; harmful: number | null } | null;
  against?: McNemarResult & Score;
}

const count = (some: readonly Judged[], keep: (outcome: Judged) => boolean): number => some.filter(keep).length;
const ofKind = (some: readonly Judged[], wanted: Judged["kind"]): Judged[] =>
  some.filter(({ kind }) => kind === wanted);
export const isAccepted = ({ guess }: Judged): boolean => guess?.status === "accepted";

/** Whether an outcome is of a label, and so has its like among any other predictions' outcomes. */
const isLabelled = ({ kind, record }: Judged): boolean =>
  kind === "field" || (kind === "member" && record !== undefined);

function plainScore(some: readonly Judged[]): Score {
  const { strict, findable } = scoreOutcomes(some);
  return { strict, findable };
}

/** Pools the single fields and the groups' fields, without those that are neither labelled with a value nor predicted. */
export const scoreValues = (outcomes: readonly Judged[]): FieldScores =>
  scoreOutcomes(outcomes.filter(({ kind, expected, predicted }) => kind !== "record" && (expected || predicted)));

/** Scores outcomes, of one run or of several. */
export function scoreJudged(outcomes: readonly Judged[], { comparisons }: Judge): Scores {
  const hasStatus = outcomes.some(({ guess }) => guess?.status !== undefined);
  const score = (some: Judged[]): EvaluationScore => {
    const taken = some.filter(isAccepted);
    const right = count(taken, ({ right }) => right);
    const labelled = count(some, ({ expected }) => expected);
    const share = count(taken, ({ expected }) => expected) / Math.max(1, labelled);
    const accepted = { share, precision: taken.length > 0 ? right / taken.length : null, right, count: taken.length };
    const absent = some.filter((outcome) => isLabelled(outcome) && !outcome.expected);
    const invented = {
      count: count(absent, ({ predicted }) => predicted),
      accepted: count(absent, isAccepted),
      absent: absent.length,
    };
    return { ...plainScore(some), accepted: hasStatus ? accepted : null, invented };
  };
  const byField = (some: Judged[]): Record<string, FieldScore> => {
    const names = [...new Set(some.map(({ field }) => field))];
    return Object.fromEntries(
      names.map((name) => [name, { compare: comparisons[name], ...score(some.filter(({ field }) => field === name)) }]),
    );
  };
  const groups = [...new Set(outcomes.flatMap(({ group }) => group ?? []))].map((name) => {
    const own = outcomes.filter(({ group }) => group === name);
    return [name, { records: plainScore(ofKind(own, "record")), fields: byField(ofKind(own, "member")) }];
  });
  const values = scoreValues(outcomes);
  const singles = ofKind(outcomes, "field");
  return {
    ...score(singles),
    fields: byField(singles),
    groups: Object.fromEntries(groups),
    micro: values.strict,
    macro: macroScore(Object.values(values.fields).map(({ strict }) => strict)),
  };
}

/** McNemar's test over the labelled values, the groups' too. Both lists are of the same documents in the same order. */
function compareOutcomes(first: readonly Judged[], second: readonly Judged[]): McNemarResult {
  const rights = (outcomes: readonly Judged[]): boolean[] => outcomes.filter(isLabelled).map(({ right }) => right);
  return mcnemar(rights(first), rights(second));
}

/**
 * Scores one run and, if there are `rivals`, tests the difference.
 *
 * @param statuses Each document's own status, if it has one
 * @param acting says which values are acted on: the model's schema, since labels alone don't
 */
export function evaluationOf(
  outcomes: readonly Judged[],
  statuses: readonly (string | undefined)[],
  judge: Judge,
  rivals?: readonly Judged[],
  acting: Schema = judge.schema,
): Evaluation {
  const faulty = new Set(outcomes.filter(({ right }) => !right).map(({ document }) => document));
  const accepted = [...statuses.keys()].filter((document) => statuses[document] === "accepted");
  const [wrong, harmful] = [faulty, harmfulOf(outcomes, acting)].map(
    (some) => accepted.filter((document) => some.has(document)).length,
  );
  const canHarm = Object.values(allFields(acting)).some(({ required }) => required);
  const whole = { accepted: accepted.length, wrong, harmful: canHarm ? harmful : null };
  return {
    documents: statuses.length,
    ...scoreJudged(outcomes, judge),
    whole: statuses.some(Boolean) ? whole : null,
    ...(rivals && { against: { ...plainScore(ofKind(rivals, "field")), ...compareOutcomes(outcomes, rivals) } }),
  };
}
