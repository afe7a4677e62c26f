import { createHash } from "node:crypto";
import { type Example, type Label, tagDocument } from "@kie/datasets";
import { type Candidate, type Document, fold, pageText, type Schema, type Span } from "@kie/document";
import {
  createJudge,
  entitiesOf,
  type Judged,
  outcomesOf,
  scoreJudged,
  truthOf,
  type Scores as ValueScores,
} from "@kie/evaluate";
import { type FieldResult, resolveFields } from "@kie/extract";
import { type EntityScores, type Pair, scoreEntities, scorePairs } from "@kie/metrics";
import type { Benchmark } from "../benchmarks/benchmark.ts";
import { BENCHMARKS } from "../benchmarks/benchmarks.ts";
import type { Test } from "../plan/config.ts";
import type { Job, TestResult } from "../plan/job.ts";
import { isIn } from "../plan/job-data.ts";

export interface Labelled {
  example: Example;
  document: Document;
}

export interface Predicted extends Labelled {
  candidates: Candidate[];
}

type Scores = Omit<TestResult, "documents">;

/** Judges the values and records that each document's candidates give, as `trainer evaluate` does. */
function judgeValues(all: Predicted[], schema: Schema): { outcomes: Judged[]; evaluation: ValueScores } {
  const examples = all.map(({ example }) => example);
  const judge = createJudge(schema, examples);
  const truths = all.map(({ example, document }) => truthOf(example, document, judge));
  const predictions = all.map(({ document, candidates }) => resolveFields(document, candidates, schema));
  const outcomes = outcomesOf(truths, predictions, judge);
  return { outcomes, evaluation: scoreJudged(outcomes, judge) };
}

function byValues(all: Predicted[], schema: Schema): Scores {
  const { outcomes, evaluation } = judgeValues(all, schema);
  const metrics = { "strict F1": evaluation.strict.f1, "findable accuracy": evaluation.findable.accuracy };
  const perField = Object.entries(evaluation.fields).flatMap(([field, { strict }]) => [
    [`${field} precision`, strict.precision],
    [`${field} recall`, strict.recall],
    [`${field} F1`, strict.f1],
  ]);
  const mistakes = outcomes
    .filter(({ kind, right }) => kind === "field" && !right)
    .map(({ document, field }) => `${document} ${field}`);
  return { metrics: { ...metrics, ...Object.fromEntries(perField) }, mistakes };
}

/** The F1 of the schema's first group that has several fields, and what it would be if every tag were right. */
function recordScores(all: Predicted[], schema: Schema): Scores["metrics"] {
  const [group] = Object.entries(schema.groups ?? {}).find(([, { fields }]) => Object.keys(fields).length > 1) ?? [];
  if (!group) return {};
  const perfect = all.map(({ example, document }) => {
    const { spans } = tagDocument(document, example.fields, schema, example.groups, example);
    return { example, document, candidates: spans.map((span) => ({ ...span, probability: 1 })) };
  });
  const [own, ceiling] = [all, perfect].map(
    (some) => judgeValues(some, schema).evaluation.groups[group]?.records.strict.f1,
  );
  return { "record F1": own, "record F1 of the true tags": ceiling };
}

function metricsOf({ micro, macro, fields }: EntityScores): Scores["metrics"] {
  const perField = Object.entries(fields).map(([field, { f1 }]) => [`${field} F1`, f1]);
  return { "micro F1": micro.f1, "macro F1": macro.f1, ...Object.fromEntries(perField) };
}

/** What only the truth or only the prediction has, by the document's number and a key. */
function unmatched<T>(items: { truth: T[]; predicted: T[] }[], keyOf: (one: T) => string): string[] {
  return items.flatMap(({ truth, predicted }, index) => {
    const [expected, given] = [truth, predicted].map((some) => new Set(some.map((one) => `${index} ${keyOf(one)}`)));
    return [...expected, ...given].filter((key) => expected.has(key) !== given.has(key));
  });
}

/** The values of single fields and of groups' records, each with the name of its field or its group. */
function eachValue<T>(all: Record<string, T | null | Record<string, T | null>[]>): [string, NonNullable<T>][] {
  return Object.entries(all).flatMap(([name, own]) => {
    const values = Array.isArray(own) ? own.flatMap((record) => Object.values(record)) : [own];
    return values.flatMap((value): [string, NonNullable<T>][] => (value ? [[name, value]] : []));
  });
}

function byEntities(all: Predicted[], schema: Schema, { fields, without = [] }: Test): Scores {
  const items = all.map(({ example, document, candidates }) => {
    const counts = ({ field, page, start, end }: Span): boolean => {
      const text = fold(pageText({ words: document.pages[page].words.slice(start, end) }));
      return (fields?.includes(field) ?? true) && !without.some((word) => fold(word) === text);
    };
    const { truth, predicted } = entitiesOf(example, document, schema, candidates);
    return { truth: truth.filter(counts), predicted: predicted.filter(counts) };
  });
  const mistakes = unmatched(items, ({ field, page, start, end }) => [page, start, end, field].join(" "));
  return { metrics: { ...metricsOf(scoreEntities(items)), ...recordScores(all, schema) }, mistakes };
}

function byPairs(all: Predicted[], schema: Schema, { keyOf }: Benchmark): Scores {
  const items = all.map(({ example, document, candidates }) => {
    const labels = eachValue<Label>({ ...example.fields, ...example.groups });
    const found = eachValue<FieldResult>(resolveFields(document, candidates, schema));
    return {
      truth: labels.map(([field, label]): Pair => [field, keyOf({ text: `${label}`, value: `${label}` })]),
      predicted: found.flatMap(([field, { text, value }]): Pair[] =>
        value === null ? [] : [[field, keyOf({ text: text ?? "", value: `${value}` })]],
      ),
    };
  });
  // A result holds no document's text.
  const mistakes = unmatched(items, (pair) => createHash("sha256").update(pair.join(" ")).digest("hex").slice(0, 12));
  return { metrics: metricsOf(scorePairs(items)), mistakes };
}

/** Each test's scores. One that has no documents has none. */
export function scoreTests(
  all: Predicted[],
  schema: Schema,
  job: Pick<Job, "score" | "benchmark" | "tests">,
): Record<string, TestResult> {
  const results = Object.entries(job.tests).map(([name, test]) => {
    const some = all.filter(({ example }) => isIn(test, example));
    const score = (): Scores => {
      if (job.benchmark) return byPairs(some, schema, BENCHMARKS[job.benchmark]);
      return job.score === "values" ? byValues(some, schema) : byEntities(some, schema, test);
    };
    return [name, { documents: some.length, ...(some.length > 0 ? score() : { metrics: {}, mistakes: [] }) }];
  });
  return Object.fromEntries(results);
}
