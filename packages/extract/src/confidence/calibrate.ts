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
import { fitDocument } from "./fit-document.ts";
import { createRater } from "./rate-choice.ts";
import { evidenceOn } from "./rate-document.ts";

/** A document that the model did not learn from, with its true values. */
export interface CalibrationSample extends Truth {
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

function fitValues(samples: readonly Truth[], cases: Case[], schema: Schema): Calibration | null {
  const judge = judgeBy(schema, "reading");
  const trials = outcomesOf(samples, cases.map(predict), judge).flatMap(({ field, guess, right, expected }) =>
    // That no currency is printed doesn't say what it is.
    guess && (expected || !schema.fields[field]?.local || !guess.choice.source)
      ? [{ name: field, choice: guess.choice, right }]
      : [],
  );
  const [singles, members] = [true, false].map((single) => {
    const names = Object.keys(judge.comparisons).filter(
      (name) => name !== schema.payment?.status && Object.hasOwn(schema.fields, name) === single,
    );
    const own = trials.filter(({ name }) => names.includes(name));
    return { fit: fitConfidence(own, names), enough: own.length >= MIN_VALUES };
  });
  if (members.enough) return { ...singles.fit, groups: members.fit };
  return singles.enough ? singles.fit : null;
}

/** A document shows nothing of the fields that it has no labels for, so their confidence is left out. */
function fitDocuments(samples: readonly Truth[], cases: Case[], schema: Schema, values: Calibration) {
  const raters = cases.map((decoded) => createRater(decoded, values, DEFAULT_PRECISION));
  const results = cases.map((decoded, index) => reportCase(decoded, raters[index]).fields);
  const outcomes = outcomesOf(samples, results, judgeBy(schema, "reading"));
  const harmful = harmfulOf(outcomes, schema);
  return fitDocument(
    cases.flatMap((decoded, index) => {
      const labelled = new Set(outcomes.filter(({ document }) => document === index).map(({ field }) => field));
      if (!decidingValues(decoded).some(([name]) => labelled.has(name))) return [];
      return { evidence: evidenceOn(decoded, raters[index], (name) => labelled.has(name)), right: !harmful.has(index) };
    }),
  );
}

/** Fits confidence, and the thresholds for `accepted`, on validation documents. Null if they hold too few values. */
export function calibrate(samples: readonly CalibrationSample[], schema: Schema): Calibration | null {
  // It is the model that is measured, not an e-invoice's XML.
  const cases = samples.map(({ document, candidates }) =>
    runChecks(decode({ pages: document.pages }, candidates, schema)),
  );
  const values = fitValues(samples, cases, schema);
  const document = values && fitDocuments(samples, cases, schema, values);
  return document ? { ...values, document } : values;
}
