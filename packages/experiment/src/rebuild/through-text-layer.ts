import type { Example } from "@kie/datasets";
import { createReader } from "@kie/read";
import { readCached } from "@kie/train/data";

const reader = createReader({
  images: false,
  ocr: { name: "none", recognise: async ({ width, height }) => ({ width, height, words: [] }), close: async () => {} },
});

/** The example as its PDF's text layer has it, however poor that is. A scan with no layer has no words. */
export const throughTextLayer = (example: Example, cache: string): Example => ({
  ...example,
  load: () => readCached(reader, example.file, cache),
});
