export { type Preset, RECIPES, type Recipe, type Schedule } from "@kie/tagging/method";
export type { Summary } from "./finish/model-card.ts";
export { CHECKPOINTS } from "./fit/claim-folder.ts";
export type { DrawnPages, DrawPages } from "./fit/drawn-pages.ts";
export { type Encoders, startEncoders } from "./fit/encoders.ts";
export type { Progress } from "./fit/fit.ts";
export { Learner } from "./fit/learner.ts";
export { METHODS, type Method, PRESET_NAMES, type PresetName } from "./method-names.ts";
export { type TrainOptions, train } from "./train.ts";
