export { splitPages } from "../fit/batches.ts";
export { openDataset } from "./open-dataset.ts";
export { readCached } from "./read-cached.ts";
export { readOnce, withoutImages } from "./read-once.ts";
export { throughOcr } from "./through-ocr.ts";
