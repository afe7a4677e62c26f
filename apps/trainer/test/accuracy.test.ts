// The shipped models must not get worse. Each bound is just short of what was measured, since processors round
// differently. When a change makes a model better, tighten its bounds.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { readDatasetFolder } from "@kie/datasets";
import { readSroie } from "@kie/datasets-sroie";
import { createJudge, isAccepted, outcomesOf, scoreValues } from "@kie/evaluate";
import { createExtractor } from "@kie/extract";
import { createReader } from "@kie/read";
import { describe, expect, test } from "vitest";

const OWN = join(import.meta.dirname, "fixtures/accuracy");
const SHARED = join(import.meta.dirname, "../../../../shared/data");

/** OCR is slow and differs between machines, so this reads nothing, and a scan with no given words is left out. */
const noOcr = { recognise: async ({ width, height }) => ({ width, height, words: [] }), close: async () => {} };

async function measure(folder, { model, open = readDatasetFolder, compare }) {
  const reader = createReader({ ocr: noOcr, eInvoice: false, images: false });
  const { schema, train, test } = await open(folder, reader.read);
  const extractor = await createExtractor({ model, threads: 1 });
  const examples = [];
  const predictions = [];
  for (const example of test.length > 0 ? test : train) {
    const document = await example.load();
    if (document.pages.every(({ words }) => words.length === 0)) continue;
    examples.push(example);
    predictions.push((await extractor.extractDocument(document)).fields);
  }
  await extractor.close();

  const outcomes = outcomesOf(examples, predictions, createJudge(schema, examples, compare));
  // A label says only that no currency is printed, not which is meant.
  const isUnknown = ({ field, label, guess }) => field === "currency" && label === null && guess?.source === "derived";
  const accepted = outcomes.filter((outcome) => isAccepted(outcome) && !isUnknown(outcome));
  const mistakes = accepted
    .filter(({ right }) => !right)
    .map(({ document, field, guess, label }) => `${examples[document].id}: ${field} is ${label}, not ${guess.value}`);
  return { documents: examples.length, f1: scoreValues(outcomes).strict.f1, accepted: accepted.length, mistakes };
}

/** `right` and `wrong` count accepted values. Without a bound on `right`, sending everything to review would pass. */
async function guard(folder, { documents, f1, right, wrong, ...options }) {
  const measured = await measure(folder, options);
  const { accepted, mistakes } = measured;
  expect(measured.documents, "documents").toBe(documents);
  expect.soft(measured.f1, "F1").toBeGreaterThanOrEqual(f1);
  expect.soft(accepted - mistakes.length, "values rightly accepted").toBeGreaterThanOrEqual(right);
  expect.soft(mistakes.length, `values wrongly accepted\n${mistakes.join("\n")}\n`).toBeLessThanOrEqual(wrong);
}

describe("on our own documents", () => {
  test.each([
    { set: "invoices", model: "invoice", documents: 54, f1: 0.97, right: 1015, wrong: 10 },
    { set: "receipts", model: "receipt", documents: 46, f1: 0.915, right: 150, wrong: 1 },
  ])("the $model model is as good as it was", ({ set, ...bounds }) =>
    guard(join(OWN, set), { compare: "value", ...bounds }),
  );
});

describe.skipIf(!existsSync(SHARED))("on real documents (needs ../shared)", () => {
  test.each([
    // Both wrong values are a name with its legal form, where the label has none.
    { set: "invoices-pdf", model: "invoice", documents: 19, f1: 0.972, right: 124, wrong: 2 },
    // Three of these wrong values are IBANs that only a payment code holds, where the label has none.
    { set: "invoices-real", model: "invoice", documents: 56, f1: 0.91, right: 428, wrong: 8 },
    { set: "invoices-scanned", model: "invoice", documents: 118, f1: 0.543, right: 272, wrong: 51 },
    { set: "sroie", open: readSroie, model: "receipt", documents: 347, f1: 0.893, right: 770, wrong: 14 },
  ])("the $model model is as good as it was on $set", ({ set, ...bounds }) => guard(join(SHARED, set), bounds));
});
