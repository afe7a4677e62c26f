export { type Comparison, comparer, type Judge, judgeBy } from "./comparisons.ts";
export { harmfulOf } from "./harmful-of.ts";
export { type Judged, outcomesOf, type Truth } from "./outcomes-of.ts";
export type { PredictedDocument, PredictedField, Prediction } from "./prediction.ts";
