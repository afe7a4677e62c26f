import { formatWordsJson } from "@kie/document";
import { nameOf, shiftPages } from "@kie/extract";
import type { Extraction } from "../context.ts";

/** A document that was cut from a file, as a words file of its own: `post.pdf, pages 3–4`, with pages 1 and 2. */
export function asOwnFile(part: Extraction): Extraction {
  const { pages: [first] = [1], ...result } = structuredClone(part.result);
  shiftPages(result.fields, 1 - first);
  const bytes = Buffer.from(formatWordsJson(part.document ?? { pages: [] }));
  return { ...part, result: { ...result, file: nameOf(part.result) }, bytes };
}
