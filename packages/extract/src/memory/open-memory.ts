import { once } from "@kie/document";
import type { Memory, MemoryOptions } from "@kie/memory";
import type { Reader } from "@kie/read";
import { SHIPPED } from "../model/shipped.ts";

/**
 * Gives what opens known documents and lists of parties, and keeps them up to date. With neither it gives nothing, and
 * loads no code.
 *
 * @param read reads a known document that has no words beside it
 */
export function createMemoryOpener(read: Reader["read"]): (options: MemoryOptions) => Promise<Memory | undefined> {
  const memories = once(async () => (await import("@kie/memory")).createMemories({ read, types: SHIPPED }));
  return async ({ known, confirmed, parties }) =>
    known === undefined && parties === undefined && !confirmed?.length
      ? undefined
      : (await memories())({ known, confirmed, parties });
}
