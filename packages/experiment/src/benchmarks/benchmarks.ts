import type { Dataset } from "@kie/datasets";
import type { Reader } from "@kie/read";
import { openDataset, readCached } from "@kie/train/data";
import { cord } from "./cord.ts";
import { kleister } from "./kleister.ts";

export const BENCHMARKS = { "cord-r": cord, "kleister-nda": kleister };

export type BenchmarkName = keyof typeof BENCHMARKS;

/** Opens a benchmark's own folder or, if none is named, any dataset. */
export function openData(path: string, reader: Reader, benchmark?: BenchmarkName): Promise<Dataset> {
  return benchmark ? BENCHMARKS[benchmark].open(path, (file) => readCached(reader, file)) : openDataset(path, reader);
}
