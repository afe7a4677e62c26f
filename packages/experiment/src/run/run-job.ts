import { rm } from "node:fs/promises";
import { availableParallelism, cpus } from "node:os";
import { dirname, join } from "node:path";
import type { Example } from "@kie/datasets";
import { KieError } from "@kie/document";
import { openModel, readManifest, readsImages } from "@kie/extract";
import { createReader } from "@kie/read";
import { withoutImages } from "@kie/train/data";
import { startEngine } from "@kie/train/engine";
import { trainingProgress } from "@kie/train/terminal";
import { openData } from "../benchmarks/benchmarks.ts";
import { type Job, type RunResult, readRun, runName, writeRun } from "../plan/job.ts";
import { jobData, printedOnly } from "../plan/job-data.ts";
import { importanceIn, selectFeatures } from "../score/importance.ts";
import { type Labelled, type Predicted, scoreTests } from "../score/score-tests.ts";
import { pacer } from "./pacer.ts";

/** Importance takes one pass over these for each feature. */
const IMPORTANCE_DOCUMENTS = 30;

export interface JobOptions {
  /** Stops after the first steps, from which the run will go on, and writes its estimate. */
  probe?: boolean;
  signal?: AbortSignal;
}

function featuresOf(folder: string, job: Job): Job["features"] {
  if (!job.select || !job.features) return job.features;
  const source = runName({ ...job, arm: job.select.from });
  const importance = readRun(join(dirname(folder), source), "result")?.importance;
  if (!importance) throw new KieError("run-not-ready", `It needs the run ${source}, which has not finished.`);
  return selectFeatures(job.features, importance, job.select.drop);
}

async function scoreModel(
  folder: string,
  job: Job,
  data: ReturnType<typeof jobData>,
): Promise<Pick<RunResult, "tests" | "importance">> {
  const manifest = await readManifest(folder);
  const model = await openModel(folder, manifest);
  const load = async (example: Example): Promise<Labelled> => {
    const document = await example.load({ image: readsImages(job.method) });
    return { example: job.fields ? printedOnly(example, document) : example, document };
  };
  try {
    const predicted: Predicted[] = [];
    for (const one of data.test) {
      const { example, document } = await load(one);
      const candidates = await model.findCandidates(document);
      predicted.push({ example, candidates, document: withoutImages(document) });
    }
    const tests = scoreTests(predicted, manifest.schema, job);
    if (!job.importance || !job.features) return { tests };
    const held: Labelled[] = [];
    for (const example of data.validation.slice(0, IMPORTANCE_DOCUMENTS)) held.push(await load(example));
    return { tests, importance: await importanceIn(model, manifest.schema, job.features, held) };
  } finally {
    await model.close();
  }
}

/** Does the job that is in `folder`, going on from its checkpoint if it has one, and writes its result there. */
export async function runJob(folder: string, { probe, signal }: JobOptions = {}): Promise<void> {
  const startedAt = performance.now();
  const job = readRun(folder, "job");
  if (!job)
    throw new KieError("bad-arguments", `${folder}: it has no job.json. Name the folder of an experiment's run.`);
  const features = featuresOf(folder, job);
  const { device } = await startEngine({ log: console.error });
  const { CHECKPOINTS, train } = await import("@kie/train");
  const [reader, progress, paced] = [createReader(), trainingProgress(), new AbortController()];
  const pace = pacer((seconds) => probe && paced.abort(seconds));
  try {
    const data = jobData(await openData(job.dataset, reader, job.benchmark), job);
    const { method, preset, seed, minutes, epochs, encoder } = job;
    const out = join(folder, "model");
    const summary = await train(data, {
      ...progress,
      ...{ out, method, preset, seed, minutes, epochs, encoder, startedAt },
      settings: features && { features },
      validation: data.validation,
      signal: AbortSignal.any([paced.signal, signal ?? []].flat()),
      onProgress(step) {
        progress.onProgress(step);
        pace(step);
      },
    }).finally(progress.stop);
    const [trained, cores] = [performance.now(), availableParallelism()];
    await writeRun(folder, "result", {
      ...(await scoreModel(out, job, data)),
      documents: data.train.length,
      epochs: summary.epochs,
      seconds: summary.seconds,
      scoringSeconds: (performance.now() - trained) / 1000,
      hardware: device === "cpu" ? `${cores} ${cores === 1 ? "core" : "cores"} of ${cpus()[0]?.model.trim()}` : "a GPU",
      features,
    });
    // They are several times the model's size, and a finished run is never resumed.
    await rm(join(out, CHECKPOINTS), { recursive: true, force: true });
  } catch (error) {
    if (!paced.signal.aborted || error !== paced.signal.reason) throw error;
    await writeRun(folder, "estimate", paced.signal.reason);
  } finally {
    await reader.close();
  }
}
