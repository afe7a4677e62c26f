import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { KieError } from "@kie/document";
import { writeWhole } from "@kie/document/node";
import { createReader } from "@kie/read";
import { METHOD_TABLE, type Method, type PresetName } from "@kie/train/names";
import { openData } from "../benchmarks/benchmarks.ts";
import type { Config } from "./config.ts";
import { type Job, readRun, runName, writeRun } from "./job.ts";
import { jobData, TEST_SHARE } from "./job-data.ts";

export interface PlanOptions extends Pick<Job, "size" | "encoder" | "minutes" | "epochs"> {
  out: string;
  seeds: number;
  preset: PresetName;
  data?: string;
  /** Runs `trainer synth` with these arguments, if there is no `data`. */
  synth(args: string[]): Promise<unknown>;
  /** Only these of the config's. */
  methods?: Method[];
  arms?: string[];
}

export interface Run {
  folder: string;
  job: Job;
  /** To train on. */
  documents: number;
}

type Settings = Omit<Job, "dataset" | "digest">;
type GeneratedData = NonNullable<Config["generate"]> & { count: number; folder: string };

export interface Plan {
  config: Config;
  methods: Method[];
  arms: string[];
  seeds: number;
  /** Seed by seed, so that a stop leaves every method with about as many. */
  runs: Run[];
}

/** What is generated for want of a dataset: for how many training documents, how many in all, and where. */
export function generatedData({ name, generate }: Config, options: PlanOptions): GeneratedData {
  if (!generate) throw new KieError("bad-arguments", `The experiment ${name} needs its dataset. Give it with --data.`);
  const size = options.size ?? generate[options.preset === "paper" ? "paperSize" : "size"];
  const count = Math.round(size / (1 - TEST_SHARE));
  return { ...generate, size, count, folder: join(options.out, `data-${count}`) };
}

async function generate(config: Config, options: PlanOptions): Promise<string> {
  const { kind, options: more, count, folder } = generatedData(config, options);
  if (!existsSync(folder))
    await writeWhole(folder, (out) => options.synth([kind, "--count", String(count), "--out", out, ...more]));
  return folder;
}

function only<T extends string>(all: T[], wanted: T[] | undefined, option: string): T[] {
  const unknown = wanted?.find((one) => !all.includes(one));
  if (unknown)
    throw new KieError("bad-arguments", `${option} has no "${unknown}" here. Choose from ${all.join(", ")}.`);
  return all.filter((one) => wanted?.includes(one) ?? true);
}

/** Runs of other settings or data must not be averaged with these. The same data may have moved. */
function checkSame({ folder, job }: { folder: string; job: Partial<Job> }): void {
  const before = readRun(folder, "job");
  const begun = before && ["result.json", "model"].some((name) => existsSync(join(folder, name)));
  if (!begun) return;
  const now = { digest: before.digest, ...job };
  const keys = Object.keys({ ...before, ...now }) as (keyof Job)[];
  const changed = keys.filter((key) => key !== "dataset" && JSON.stringify(before[key]) !== JSON.stringify(now[key]));
  if (changed.length === 0) return;
  const what = changed.map((key) => (key === "digest" ? "data" : key)).join(", ");
  const message = `${folder}: this run was begun with other settings (${what}). Repeat those, or choose another --out.`;
  throw new KieError("other-experiment", message);
}

/** The runs, as far as they are known with no data. */
export function outlineExperiment(
  config: Config,
  options: PlanOptions,
): Omit<Plan, "runs"> & { runs: { folder: string; job: Settings }[] } {
  const { out, seeds, preset, size, epochs } = options;
  const encoder = options.encoder ?? (preset === "quick" ? config.encoder : undefined);
  const methods = only(config.methods, options.methods, "--methods");
  const asked = only(Object.keys(config.arms), options.arms, "--arms");
  const arms = Object.keys(config.arms).filter((arm) =>
    asked.some((one) => one === arm || config.arms[one].select?.from === arm),
  );
  const minutes = options.minutes ?? (epochs || preset === "paper" ? undefined : config.minutes);
  const { fields, features, score, benchmark, tests } = config;
  const shared = { size, preset, minutes, epochs, fields, features, score, benchmark, tests };
  const runs = Array.from({ length: seeds }).flatMap((_, seed) =>
    arms.flatMap((arm) =>
      methods.map((method) => {
        const job: Settings = { arm, method, seed, ...shared, ...config.arms[arm] };
        if (METHOD_TABLE[method].hasEncoder) job.encoder = encoder;
        return { folder: resolve(out, "runs", runName(job)), job };
      }),
    ),
  );
  runs.forEach(checkSame);
  return { config, methods, arms, seeds, runs };
}

/** Gets the data ready, and gives each run a folder that holds its job. */
export async function planExperiment(config: Config, options: PlanOptions): Promise<Plan> {
  const outline = outlineExperiment(config, options);
  const path = resolve(options.data ?? (await generate(config, options)));
  const reader = createReader();
  const dataset = await openData(path, reader, config.benchmark).finally(reader.close);
  if (dataset.train.length === 0 || (options.data && dataset.test.length === 0)) {
    throw new KieError("bad-arguments", `${path}: an experiment needs both a train and a test split.`);
  }
  const labels = [...dataset.train, ...dataset.test].map(({ id, fields, groups }) => [id, fields, groups]);
  const digest = createHash("sha256").update(JSON.stringify(labels)).digest("hex");
  const runs = outline.runs.map(({ folder, job: settings }): Run => {
    const job = { ...settings, dataset: path, digest };
    const documents = jobData(dataset, job).train.length;
    if (documents === 0) {
      const whose = job.match ? `, whose names hold "${job.match}"` : "";
      throw new KieError("bad-arguments", `${path}: it has no training documents for the arm ${job.arm}${whose}.`);
    }
    return { folder, job, documents };
  });
  runs.forEach(checkSame);
  for (const { folder, job } of runs) await writeRun(folder, "job", job);
  return { ...outline, runs };
}
