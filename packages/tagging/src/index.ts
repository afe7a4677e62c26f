export { bindLikeliest } from "./alternatives.ts";
export { biLstm } from "./bi-lstm.ts";
export * from "./codec.ts";
export { spellingLayer, surroundingsLayer } from "./layers.ts";
export { allowedTags, crfLoss, partialEntropy } from "./losses.ts";
export { allowedClasses, sequenceTargets, tagTargets } from "./targets.ts";
export {
  type LabelledPage,
  type LabelledRows,
  labelPages,
  labelRows,
  UNCERTAIN,
  type WordLabel,
} from "./word-labels.ts";
