export { textHeight } from "./layout.ts";
export { FEATURE_NAMES, type FeatureName, featureCount, wordFeatures } from "./word-features.ts";
