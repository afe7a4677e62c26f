import { KieError } from "@kie/document";
import type { Source } from "./load-bytes.ts";

/** Puts the file's name, where it has one, in front of the message of a `KieError` that `work` throws. */
export async function naming<T>(source: Source, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof KieError) || typeof source !== "string") throw error;
    throw new KieError(error.code, `${source}: ${error.message}`, { cause: error.cause });
  }
}
