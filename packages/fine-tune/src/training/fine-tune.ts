import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Example } from "@kie/datasets";
import { flushFolder } from "@kie/document/node";
import { createExtractor, type Fields, readManifest, readsImages, writeManifest } from "@kie/extract";
import { createReader } from "@kie/read";
import { CHECKPOINTS, train } from "@kie/train";
import { openDataset, readOnce } from "@kie/train/data";
import { startEngine } from "@kie/train/engine";
import { renamedFields } from "../runs/renames.ts";
import type { Assignment, Comparison, Progress } from "../runs/run.ts";
import { cautiousCalibration } from "./cautious-calibration.ts";
import { fieldsBeyond } from "./fields-beyond.ts";
import { recipeFor, repeated, SIZES } from "./mixture.ts";
import { generatedData, givenData } from "./replay-data.ts";
import { mistakesIn, tally } from "./tally.ts";

async function predict(model: string | undefined, examples: Example[], locale?: string): Promise<Fields[]> {
  const extractor = model === undefined ? undefined : await createExtractor({ model, locale });
  const predictions: Fields[] = [];
  try {
    for (const example of examples) {
      const image = readsImages(extractor?.manifest.method);
      const result = await extractor?.extractDocument({ pages: (await example.load({ image })).pages });
      predictions.push(result?.fields ?? {});
    }
  } finally {
    await extractor?.close();
  }
  return predictions;
}

/**
 * Trains a model on all the corrections so far, and compares it with the one in use. It starts from the type's first
 * model each time, so that small losses don't add up from run to run.
 */
export async function fineTune(assignment: Assignment, report: (progress: Progress) => void): Promise<Comparison[]> {
  const { name, version, out, current, locale, renames, sizes = SIZES } = assignment;
  await startEngine();
  const reader = createReader();
  try {
    const { schema, train: confirmed } = await openDataset(assignment.dataset, reader);
    const [learnt, heldOut] = [assignment.learnt, assignment.heldOut]
      .map((stems) => new Set(stems))
      .map((stems) => confirmed.filter(({ id }) => stems.has(id)).map(readOnce));
    const base = assignment.base === undefined ? undefined : await readManifest(assignment.base);
    const corrections = base ? repeated(learnt, sizes.corrections) : learnt;
    const count = Math.max(sizes.replay, corrections.length);
    const given = assignment.replay === undefined ? undefined : await openDataset(assignment.replay, reader);
    const replay = [
      base && (await generatedData(base, schema, count, sizes.checked)),
      given && (await givenData(given, schema, count, confirmed, sizes.checked)),
    ].filter((data) => data !== undefined);
    const replayed = replay.flatMap((data) => (base ? repeated(data.learn, count, 1) : data.learn));

    await train(
      { schema, train: [...corrections, ...replayed], test: [] },
      {
        out,
        validation: heldOut,
        ...(base && { from: assignment.base, recipe: recipeFor(fieldsBeyond(schema, base.schema).length > 0) }),
        onRead: (done, total) => report({ stage: "preparing", done: done / total }),
        onProgress: ({ done, secondsLeft }) => report({ stage: "training", done, secondsLeft }),
      },
    );
    await rm(join(out, CHECKPOINTS), { recursive: true });

    report({ stage: "comparing", done: 0 });
    const fitted = await readManifest(out);
    const kept = replay.length > 0 ? base : undefined;
    const proof = tally(heldOut, await predict(out, heldOut, locale), schema);
    const calibration = cautiousCalibration(fitted, proof, kept);
    const manifest = { ...fitted, name, version, calibration };
    // Floors that were tuned on so few documents would invent values on other layouts.
    for (const [field, own] of Object.entries(kept?.schema.fields ?? {}))
      manifest.schema.fields[field].floor = own.floor;
    await writeManifest(out, manifest);
    await flushFolder(join(out, ".."));

    const checks = [{ source: "confirmed" as const, check: heldOut }, ...replay];
    const comparisons: Comparison[] = [];
    for (const { source, check } of checks) {
      const before = (await predict(current, check, locale)).map((fields) => renamedFields(fields, renames));
      const both = [before, await predict(out, check, locale)];
      const [old, next] = both.map((predictions) => tally(check, predictions, schema));
      const [few, many] = both.map((predictions) => mistakesIn(check, predictions, schema));
      const worse =
        source === "confirmed" ? check.filter((_, at) => many[at] > few[at]).map(({ id }) => id) : undefined;
      comparisons.push({ source, documents: check.length, old, new: next, worse });
      report({ stage: "comparing", done: comparisons.length / checks.length });
    }
    return comparisons;
  } finally {
    await reader.close();
  }
}
