import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeDurably } from "@kie/document/node";
import type { Method, PresetName } from "@kie/train/names";
import type { Arm, Config } from "./config.ts";

/** One training and its scoring. It is plain JSON, and its folder stands beside those of the runs that it needs. */
export interface Job extends Pick<Config, "fields" | "features" | "score" | "benchmark" | "tests">, Arm {
  arm: string;
  method: Method;
  seed: number;
  dataset: string;
  /** Of the dataset's labels. */
  digest: string;
  /** The most training documents to take. */
  size?: number;
  preset: PresetName;
  encoder?: string;
  minutes?: number;
  epochs?: number;
}

export interface TestResult {
  documents: number;
  /** Fractions, by name. */
  metrics: Record<string, number>;
  /** Names each case that the model got wrong, in a way that is the same for every model. */
  mistakes: string[];
}

export interface RunResult {
  documents: number;
  epochs: number;
  /** Of training alone, and of all that followed it. */
  seconds: number;
  scoringSeconds: number;
  hardware: string;
  features?: string[];
  /** By feature and then field: the expected validation F1 that is lost when that feature is shuffled. */
  importance?: Record<string, Record<string, number>>;
  tests: Record<string, TestResult>;
}

/** What a run's folder holds, each as `NAME.json`. */
interface RunFiles {
  job: Job;
  result: RunResult;
  /** Why each failed attempt did. */
  failures: string[];
  /** The seconds that all its epochs should take, from its first steps. */
  estimate: number;
}

export const runName = ({ arm, method, seed }: Pick<Job, "arm" | "method" | "seed">): string =>
  `${arm}.${method}.${seed}`;

export function readRun<K extends keyof RunFiles>(folder: string, name: K): RunFiles[K] | undefined {
  const path = join(folder, `${name}.json`);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}

export function writeRun<K extends keyof RunFiles>(folder: string, name: K, content: RunFiles[K]): Promise<void> {
  mkdirSync(folder, { recursive: true });
  return writeDurably(join(folder, `${name}.json`), `${JSON.stringify(content)}\n`, { shared: true });
}
