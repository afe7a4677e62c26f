import { resolve } from "node:path";
import { type MemoryOptions, SHIPPED } from "@kie/extract";
import type { ServeOptions } from "./serve-options.ts";

/**
 * What a server remembers for a type of document: its options' files, and what has been confirmed on the review page.
 *
 * @param types by default, those that may be picked
 */
export function memoryOf(
  { data, known, parties }: ServeOptions,
  types = SHIPPED.map(({ name }): string => name),
): MemoryOptions {
  return {
    known: known && resolve(known),
    parties: parties && resolve(parties),
    confirmed: types.map((type) => resolve(data, "datasets", type)),
  };
}
