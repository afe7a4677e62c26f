import type { Input } from "@kie/extract";
import { type Done, faultOf, machineMegabytes, openPool, type Pool, runAll, type Task } from "@kie/extract-pool";
import type { Work } from "@kie/jobs";
import type { ServeOptions } from "./serve-options.ts";

/** The name under which servers and workers meet in Redis. */
export const EXTRACTION_QUEUE = "extract";

/** Files come from anyone, so none may take the machine's time or memory, nor have a library quote it in the log. */
export function openServingPool({
  workers,
  timeout,
  memoryMb = Math.max(1000, Math.floor(machineMegabytes() / 2)),
}: Pick<ServeOptions, "workers" | "timeout" | "memoryMb">): Pool {
  return openPool({ processes: workers, seconds: timeout, megabytes: memoryMb, silent: true });
}

export function failedFile({ file }: Task, error: Error): Done {
  const { code, message } = faultOf(error);
  return { outcome: { file, error: { code, message: `${file}: ${message}` } } };
}

/** The documents of a file and of all that is packed in it. Each file in it has the pool's limits to itself. */
async function runFile(pool: Pool, task: Task, signal: AbortSignal): Promise<Done> {
  const all: Done[] = [];
  const packed = new Map<string, Uint8Array | undefined>();
  function taskOf(input: Input): Task {
    if (input.bytes === task.bytes) return task;
    if (task.withPictures) packed.set(input.file, input.bytes);
    // A words file is of the file that it came with, and of nothing packed in that.
    return { ...task, ...input, words: undefined };
  }
  const { file, bytes, password } = task;
  for await (const { found } of runAll(pool, [{ file, bytes }], { taskOf, password })) {
    all.push(...found.map((done) => ({ ...done, bytes: packed.get(done.outcome.file) })));
    // The files that are left would each fail in the same way.
    const stopped = found.find(({ outcome }) => "error" in outcome && outcome.error.code === "shutting-down");
    if (stopped) return { outcome: { ...stopped.outcome, file } };
    if (found[0].outcome.file !== file) signal.throwIfAborted();
  }
  const [first, ...more] = all;
  return more.length > 0 ? { ...first, more } : first;
}

/** A file that has begun is finished even if nobody waits for it: stopping it would cost a process and its models. */
export function extractionWork(pool: Pool): Work<Task, Done> {
  return {
    concurrency: pool.concurrency,
    run: (task, signal) =>
      runFile(pool, task, signal).catch((error) => {
        signal.throwIfAborted();
        const fatal = faultOf(error);
        const isMemory = [task.known, task.parties].some((path) => path && fatal.message.startsWith(path));
        const what = isMemory ? "the known documents or the parties" : "the model";
        const unavailable = { code: "model-unavailable", message: `A worker can't load ${what}. ${fatal.message}` };
        return { outcome: { file: task.file, error: fatal.code === "worker-not-started" ? fatal : unavailable } };
      }),
    fail: failedFile,
  };
}
