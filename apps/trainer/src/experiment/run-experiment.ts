import { describeEstimate, isDone, paceOf } from "./estimate.ts";
import { readRun, runName, writeRun } from "./job.ts";
import type { Plan, Run } from "./plan.ts";
import type { JobOptions } from "./run-job.ts";

const ATTEMPTS = 2;

export interface ExperimentOptions {
  /** Does the job in a run's folder: in this process, in another, or through a queue. */
  execute(folder: string, options: JobOptions): Promise<void>;
  log(message: string): void;
  /** Called after each run, whether or not it succeeded. */
  onRun?(): Promise<void>;
  estimateOnly?: boolean;
  signal?: AbortSignal;
}

async function attempt(
  { folder, job }: Run,
  { execute, log, signal }: ExperimentOptions,
  probe = false,
): Promise<void> {
  signal?.throwIfAborted();
  await execute(folder, { probe, signal }).catch(async (error: Error) => {
    signal?.throwIfAborted();
    log(`${runName(job)} failed: ${error.message}`);
    await writeRun(folder, "failures", [...(readRun(folder, "failures") ?? []), error.message]);
  });
}

/** Takes the first steps of each method whose time is not yet known. */
export async function timeMethods({ runs, methods }: Plan, options: ExperimentOptions): Promise<void> {
  for (const method of methods) {
    const first = runs.find(({ job }) => job.method === method);
    if (!first || first.job.minutes || paceOf(method, runs) !== undefined) continue;
    options.log(`Timing the first steps of ${method}.`);
    await attempt(first, options, true);
  }
}

/** Says how long the runs that are left will take, and does them. One that fails is noted and tried again. */
export async function runExperiment(plan: Plan, options: ExperimentOptions): Promise<void> {
  const [{ runs }, { log }] = [plan, options];
  await timeMethods(plan, options);
  log(describeEstimate(runs));
  if (options.estimateOnly) return;

  for (const [index, run] of runs.entries()) {
    if (isDone(run)) continue;
    for (let tries = 0; tries < ATTEMPTS && !isDone(run); tries++) {
      log(`Run ${index + 1} of ${runs.length}: ${runName(run.job)}${tries > 0 ? ", again" : ""}`);
      await attempt(run, options);
    }
    await options.onRun?.();
  }
}
