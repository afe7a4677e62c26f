import { rm } from "node:fs/promises";
import { availableParallelism, cpus } from "node:os";
import { dirname, join } from "node:path";
import type { Example } from "@kie/datasets";
import { type Document, KieError } from "@kie/document";
import { readsImages } from "@kie/extract";
import { createReader } from "@kie/read";
import type { Progress } from "@kie/train";
import { openDataset } from "../open-dataset.ts";
import { openModel } from "../open-model.ts";
import { startEngine } from "../start-engine.ts";
import { trainingProgress } from "../training-progress.ts";
import { measureImportance, selectFeatures } from "./importance.ts";
import { type Job, type RunResult, readRun, runName, writeRun } from "./job.ts";
import { jobData } from "./job-data.ts";
import { type Predicted, scoreTests, valueScores } from "./score-tests.ts";

/** The pace is taken between these steps, since the first ones are slow. */
const PACING = { from: 3, to: 11 };
/** Importance takes one pass over these for each feature. */
const IMPORTANCE_DOCUMENTS = 100;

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

/** Calls back with the seconds that all steps will take, once that can be told. */
function pacer(onEstimate: (seconds: number) => void): (progress: Progress) => void {
  const times: number[] = [];
  return ({ steps }) => {
    if (times.push(performance.now()) !== PACING.to) return;
    onEstimate((steps * (times[PACING.to - 1] - times[PACING.from - 1])) / (PACING.to - PACING.from) / 1000);
  };
}

async function scoreModel(
  folder: string,
  job: Job,
  data: ReturnType<typeof jobData>,
): Promise<Pick<RunResult, "tests" | "importance">> {
  const model = await openModel(folder);
  const load = (example: Example): Promise<Document> => example.load({ image: readsImages(job.method) });
  const predict = async (examples: Example[], alter?: Parameters<typeof model.candidates>[1]): Promise<Predicted[]> => {
    const all: Predicted[] = [];
    for (const example of examples) {
      const document = await load(example);
      const candidates = await model.candidates(document, alter);
      all.push({ example, candidates, document: { pages: document.pages.map(({ image, ...page }) => page) } });
    }
    return all;
  };
  try {
    const tests = scoreTests(await predict(data.test), model.manifest.schema, job);
    if (!job.importance || !job.features) return { tests };
    const importance = await measureImportance(job.features, async (alter) => {
      const predicted = await predict(data.validation.slice(0, IMPORTANCE_DOCUMENTS), alter);
      const { fields } = valueScores(predicted, model.manifest.schema).evaluation;
      return Object.fromEntries(Object.entries(fields).map(([field, { strict }]) => [field, strict.f1]));
    });
    return { tests, importance };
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
  const { device } = await startEngine();
  const { CHECKPOINTS, train } = await import("@kie/train");
  const [reader, progress, paced] = [createReader(), trainingProgress(), new AbortController()];
  const pace = pacer((seconds) => probe && paced.abort(seconds));
  try {
    const data = jobData(await openDataset(job.dataset, reader), job);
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
    const trained = performance.now();
    await writeRun(folder, "result", {
      ...(await scoreModel(out, job, data)),
      documents: data.train.length,
      epochs: summary.epochs,
      seconds: summary.seconds,
      scoringSeconds: (performance.now() - trained) / 1000,
      hardware: device === "cpu" ? `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}` : "a GPU",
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
