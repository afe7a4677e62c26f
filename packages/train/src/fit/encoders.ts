import { availableParallelism } from "node:os";
import type { TaggedDocument } from "@kie/document";
import { readsImages } from "@kie/extract";
import type { Description } from "@kie/tagging/method";
import * as tf from "@tensorflow/tfjs";
import Tinypool from "tinypool";
import { withoutImages } from "../data/read-once.ts";
import type { Method } from "../method-names.ts";
import type { DrawnPages } from "./drawn-pages.ts";
import type { EncodedBatch } from "./encode-batch.ts";

export type ModelArguments = [
  description: Description & { method: Method },
  pages?: readonly TaggedDocument[],
  drawn?: DrawnPages,
];

const MOST_THREADS = 12;

/** Threads that encode a run's batches ahead of its steps. */
export interface Encoders {
  /** The batch of this step. It also starts on those of the next few. */
  take(step: number, batchAt: (step: number) => readonly TaggedDocument[]): Promise<EncodedBatch>;
  close(): Promise<void>;
}

/** A GPU would wait for the encoding. On a CPU every core has work already, but only a thread draws pages. */
function usefulThreads(drawn?: DrawnPages): number {
  const spare = tf.getBackend() === "torch-cuda" ? Math.min(MOST_THREADS, availableParallelism() - 1) : 0;
  return Math.max(spare, drawn ? 1 : 0);
}

export function startEncoders(
  [description, pages, drawn]: ModelArguments,
  seed: number,
  threads = usefulThreads(drawn),
): Encoders | undefined {
  if (threads === 0) return undefined;
  // Only the methods that read images weigh their classes, and for that they need only the words.
  const weighed = readsImages(description.method)
    ? pages?.map((page) => ({ ...page, document: withoutImages(page.document) }))
    : undefined;
  const pool = new Tinypool({
    filename: new URL("../../dist/fit/encode-worker.js", import.meta.url).href,
    workerData: [description, weighed, drawn] satisfies ModelArguments,
    // The flags of this process, such as its conditions, are not for them.
    execArgv: [],
    minThreads: threads,
    maxThreads: threads,
  });
  const begun = new Map<number, Promise<EncodedBatch>>();
  return {
    take(first, batchAt) {
      for (let step = first; step <= first + threads; step++) {
        if (begun.has(step)) continue;
        const encoded = pool.run({ batch: batchAt(step), seed, step });
        // Its fault is thrown at its own step, if the run gets that far.
        encoded.catch(() => {});
        begun.set(step, encoded);
      }
      const taken = begun.get(first) as Promise<EncodedBatch>;
      begun.delete(first);
      return taken;
    },
    close: () => pool.destroy(),
  };
}
