export { type ConfidenceSample, expectedCalibrationError, thresholdForPrecision } from "./calibration.ts";
export type { F1Score } from "./f1.ts";
export { applyLogistic, fitLogistic, type LogisticOptions, type LogisticSample } from "./logistic.ts";
