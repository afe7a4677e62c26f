import { availableParallelism, totalmem } from "node:os";
import type { Reply, Task } from "./worker.ts";

export interface Pool {
  /** How many files to have under way at once. */
  concurrency: number;
  run(task: Task): Promise<Reply>;
  close(): Promise<void>;
}

/** A process has to load the model, which fewer files don't repay. */
const FILES_PER_PROCESS = 8;
const BYTES_PER_PROCESS = 1e9;

/** Spreads a batch over processes that share out the cores. A small batch stays in this one, on all cores. */
export async function openPool(files: number): Promise<Pool> {
  const cores = availableParallelism();
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const processes = Math.floor(Math.min(cores, files / FILES_PER_PROCESS, memory / BYTES_PER_PROCESS));
  if (processes < 2) {
    const { default: run, close } = await import("./worker.ts");
    return { concurrency: 2, run, close };
  }
  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({
    filename: new URL("./worker.js", import.meta.url).href,
    // A crash in native code then costs one file, not the batch.
    runtime: "child_process",
    env: process.env as Record<string, string>,
    minThreads: processes,
    maxThreads: processes,
  });
  const threads = Math.floor(cores / processes);
  return {
    concurrency: 2 * processes,
    run: (task) => pool.run({ ...task, options: { ...task.options, threads } }),
    close: () => pool.destroy(),
  };
}
