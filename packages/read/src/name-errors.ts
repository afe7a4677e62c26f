import { KieError } from "@kie/document";
import type { Source } from "./load-bytes.ts";

/** Puts the file's name, where it has one, in front of a `KieError`'s message. */
export function nameError(source: Source, error: unknown): unknown {
  if (!(error instanceof KieError) || typeof source !== "string") return error;
  return new KieError(error.code, `${source}: ${error.message}`, { cause: error.cause });
}

export async function naming<T>(source: Source, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw nameError(source, error);
  }
}
