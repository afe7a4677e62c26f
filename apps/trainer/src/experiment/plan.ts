import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { KieError } from "@kie/document";
import { createReader } from "@kie/read";
import type { Method, PresetName } from "@kie/train/names";
import { openDataset } from "../open-dataset.ts";
import { synthCommand } from "../synth-command.ts";
import type { Config } from "./config.ts";
import { type Job, readRun, runName, writeRun } from "./job.ts";
import { jobData, TEST_SHARE } from "./job-data.ts";

export interface PlanOptions extends Pick<Job, "size" | "encoder" | "minutes" | "epochs"> {
  out: string;
  seeds: number;
  preset: PresetName;
  data?: string;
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

export interface Plan {
  config: Config;
  methods: Method[];
  arms: string[];
  seeds: number;
  /** Seed by seed, so that a stop leaves every method with about as many. */
  runs: Run[];
}

async function generate({ name, generate }: Config, { out, size, preset }: PlanOptions): Promise<string> {
  if (!generate) throw new KieError("bad-arguments", `The experiment ${name} needs its dataset. Give it with --data.`);
  const count = Math.round((size ?? generate[preset === "paper" ? "paperSize" : "size"]) / (1 - TEST_SHARE));
  const folder = join(out, `data-${count}`);
  if (existsSync(folder)) return folder;
  const partial = `${folder}.partial`;
  await rm(partial, { recursive: true, force: true });
  await synthCommand().parseAsync([generate.kind, "--count", String(count), "--out", partial, ...generate.options], {
    from: "user",
  });
  await rename(partial, folder);
  return folder;
}

function only<T extends string>(all: T[], wanted: T[] | undefined, option: string): T[] {
  const unknown = wanted?.find((one) => !all.includes(one));
  if (unknown)
    throw new KieError("bad-arguments", `${option} has no "${unknown}" here. Choose from ${all.join(", ")}.`);
  return all.filter((one) => wanted?.includes(one) ?? true);
}

/** Runs of other settings or data must not be averaged with these. The same data may have moved. */
function checkSame({ folder, job }: Run): void {
  const before = readRun(folder, "job");
  const begun = before && ["result.json", "model"].some((name) => existsSync(join(folder, name)));
  if (!begun) return;
  const keys = Object.keys({ ...before, ...job }) as (keyof Job)[];
  const changed = keys.filter((key) => key !== "dataset" && JSON.stringify(before[key]) !== JSON.stringify(job[key]));
  if (changed.length === 0) return;
  const what = changed.map((key) => (key === "digest" ? "data" : key)).join(", ");
  const message = `${folder}: this run was begun with other settings (${what}). Repeat those, or choose another --out.`;
  throw new KieError("other-experiment", message);
}

/** Gets the data ready, and gives each run a folder that holds its job. */
export async function planExperiment(config: Config, options: PlanOptions): Promise<Plan> {
  const { out, seeds, preset, size, encoder, epochs } = options;
  const methods = only(config.methods, options.methods, "--methods");
  const asked = only(Object.keys(config.arms), options.arms, "--arms");
  const arms = Object.keys(config.arms).filter((arm) =>
    asked.some((one) => one === arm || config.arms[one].select?.from === arm),
  );
  const path = resolve(options.data ?? (await generate(config, options)));
  const reader = createReader();
  const dataset = await openDataset(path, reader).finally(reader.close);
  if (dataset.train.length === 0 || (options.data && dataset.test.length === 0)) {
    throw new KieError("bad-arguments", `${path}: an experiment needs both a train and a test split.`);
  }
  const labels = [...dataset.train, ...dataset.test].map(({ id, fields, groups }) => [id, fields, groups]);
  const digest = createHash("sha256").update(JSON.stringify(labels)).digest("hex");
  const minutes = options.minutes ?? (epochs || preset === "paper" ? undefined : config.minutes);
  const { fields, features, score, tests } = config;
  const shared = { dataset: path, digest, size, preset, minutes, epochs, fields, features, score, tests };

  const runs = Array.from({ length: seeds }).flatMap((_, seed) =>
    arms.flatMap((arm) =>
      methods.map((method): Run => {
        const job: Job = { arm, method, seed, ...shared, ...config.arms[arm] };
        if (method !== "ngram-classifier") job.encoder = encoder;
        const documents = jobData(dataset, job).train.length;
        if (documents === 0) {
          throw new KieError(
            "bad-arguments",
            `${path}: it has no training documents for the arm ${arm}${job.match ? `, whose names hold "${job.match}"` : ""}.`,
          );
        }
        return { folder: resolve(out, "runs", runName(job)), job, documents };
      }),
    ),
  );
  runs.forEach(checkSame);
  for (const { folder, job } of runs) await writeRun(folder, "job", job);
  return { config, methods, arms, seeds, runs };
}
