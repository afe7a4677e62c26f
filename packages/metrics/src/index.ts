export { type ConfidenceSample, expectedCalibrationError, thresholdForPrecision } from "./calibration.ts";
export { type F1Score, macroScore } from "./f1.ts";
export { applyLogistic, fitLogistic, type LogisticOptions, type LogisticSample } from "./logistic.ts";
export { type McNemarResult, mcnemar } from "./mcnemar.ts";
export { type Entity, scoreEntities } from "./score-entities.ts";
export {
  type FieldScores,
  fieldOutcomes,
  type Outcome,
  type Score,
  type ScoredItem,
  type ScoreOptions,
  scoreFields,
  scoreOutcomes,
} from "./score-fields.ts";
export { type EntityScores, type Pair, scorePairs } from "./score-pairs.ts";
export {
  type RecordOptions,
  type RecordOutcome,
  type RecordScores,
  type RecordsItem,
  recordOutcomes,
  scoreRecords,
} from "./score-records.ts";
export { scoreSroie } from "./score-sroie.ts";
