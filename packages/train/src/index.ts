export type { Progress } from "./fit.ts";
export { Learner } from "./learner.ts";
export type { Summary } from "./model-card.ts";
export { RECIPES, type Recipe, type Schedule } from "./recipe.ts";
export { type TrainOptions, train } from "./train.ts";
