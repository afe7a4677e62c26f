import { type Candidate, type Document, memberName, type Schema } from "@kie/document";
import { harmfulOf, judgeBy, outcomesOf, type Prediction, type Truth } from "@kie/evaluate/judge";
import { runChecks } from "../checks/run-checks.ts";
import type { Choice } from "../decoding/choice.ts";
import { decode } from "../decoding/decode.ts";
import type { Case } from "../decoding/decoded.ts";
import type { Calibration } from "../model/manifest.ts";
import { reportCase } from "../result/report.ts";
import { DEFAULT_PRECISION } from "./confidence.ts";
import { decidingValues } from "./document-evidence.ts";
import { fitConfidence, MIN_VALUES } from "./fit-confidence.ts";
import { fitDocument, MIN_DOCUMENTS } from "./fit-document.ts";
import { createRater } from "./rate-choice.ts";
import { evidenceOn } from "./rate-document.ts";

interface Labelled extends Truth {
  /** Generated documents are easier than real ones, so they count only where those are too few. */
  generated?: boolean;
}

/** A document that the model did not learn from, with its true values. */
export interface CalibrationSample extends Labelled {
  document: Document;
  candidates: readonly Candidate[];
}

type Guess = Choice["mention"] & { choice: Choice };

/** A result's `fields`, with the evidence on each value. */
function predict({ fields, groups }: Case): Prediction<Guess> {
  const guesses = (choices: Map<string, Choice>, prefix = ""): Record<string, Guess> =>
    Object.fromEntries(
      [...choices].map(([name, choice]) => [name.slice(prefix.length), { ...choice.mention, choice }]),
    );
  const records = [...groups].map(([group, some]) => [group, some.map((one) => guesses(one, memberName(group, "")))]);
  return { ...guesses(fields), ...Object.fromEntries(records) };
}

/**
 * Labels as results give them. Some say only what is printed, but a paid invoice has nothing due, and one that shows no
 * currency is still in one.
 */
function asReported(truth: Labelled, { schema, fields: chosen }: Case): Labelled {
  const { status = "", due } = schema.payment ?? {};
  const isUnknown = (name: string) =>
    truth.fields[name] === null && schema.fields[name]?.local && chosen.get(name)?.source;
  const fields = Object.fromEntries(Object.entries(truth.fields).filter(([name]) => !isUnknown(name)));
  const isSettled = due !== undefined && (fields[status] ?? "due") !== "due";
  return { ...truth, fields: isSettled ? { ...fields, [due]: 0 } : fields };
}

function preferReal<T extends { generated?: boolean }>(trials: T[], enough: number): T[] {
  const real = trials.filter(({ generated }) => !generated);
  return real.length >= enough ? real : trials;
}

function fitValues(samples: readonly Labelled[], cases: Case[], schema: Schema): Calibration | null {
  const judge = judgeBy(schema, "reading");
  const trials = outcomesOf(samples, cases.map(predict), judge).flatMap(({ document, field, guess, right }) =>
    guess ? [{ name: field, choice: guess.choice, right, generated: samples[document].generated }] : [],
  );
  const [singles, members] = [true, false].map((single) => {
    const names = Object.keys(judge.comparisons).filter(
      (name) => name !== schema.payment?.status && Object.hasOwn(schema.fields, name) === single,
    );
    const own = names.flatMap((field) =>
      preferReal(
        trials.filter(({ name }) => name === field),
        MIN_VALUES,
      ),
    );
    return { fit: fitConfidence(own, names), enough: own.length >= MIN_VALUES };
  });
  if (members.enough) return { ...singles.fit, groups: members.fit };
  return singles.enough ? singles.fit : null;
}

/**
 * A document shows nothing of the fields that it has no labels for, so their confidence is left out. Where those are
 * half of what decides, it is no whole document.
 */
function fitDocuments(samples: readonly Labelled[], cases: Case[], schema: Schema, values: Calibration) {
  const raters = cases.map((decoded) => createRater(decoded, values, DEFAULT_PRECISION));
  const results = cases.map((decoded, index) => reportCase(decoded, raters[index]).fields);
  const outcomes = outcomesOf(samples, results, judgeBy(schema, "reading"));
  const harmful = harmfulOf(outcomes, schema);
  const trials = cases.flatMap((decoded, index) => {
    const labelled = new Set(outcomes.filter(({ document }) => document === index).map(({ field }) => field));
    const deciding = decidingValues(decoded);
    if (2 * deciding.filter(([name]) => labelled.has(name)).length <= deciding.length) return [];
    const evidence = evidenceOn(decoded, raters[index], (name) => labelled.has(name));
    return { evidence, right: !harmful.has(index), generated: samples[index].generated };
  });
  return fitDocument(preferReal(trials, MIN_DOCUMENTS));
}

/** As `calibrate`, on documents that have been decoded and checked. */
export function calibrateCases(labels: readonly Labelled[], cases: Case[], schema: Schema): Calibration | null {
  const truths = labels.map((truth, index) => asReported(truth, cases[index]));
  const values = fitValues(truths, cases, schema);
  const document = values && fitDocuments(truths, cases, schema, values);
  return document ? { ...values, document } : values;
}

/** Fits confidence, and the thresholds for `accepted`, on validation documents. Null if they hold too few values. */
export function calibrate(samples: readonly CalibrationSample[], schema: Schema): Calibration | null {
  // It is the model that is measured, not an e-invoice's XML.
  const cases = samples.map(({ document, candidates }) =>
    runChecks(decode({ pages: document.pages }, candidates, schema)),
  );
  return calibrateCases(samples, cases, schema);
}
