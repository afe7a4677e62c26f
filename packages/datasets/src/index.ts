export type { Dataset, Example, Label, Labels, Read } from "./dataset.ts";
export { findSplits } from "./find-splits.ts";
export { inferSchema } from "./infer-schema.ts";
export { isTyped } from "./is-typed.ts";
export { parseFile, parseLines } from "./parse-file.ts";
export { readDatasetFolder } from "./read-dataset-folder.ts";
export { splitValidation } from "./split-validation.ts";
export { tagDocument } from "./tag-document.ts";
export { type WriteOptions, writeDatasetFolder } from "./write-dataset-folder.ts";
