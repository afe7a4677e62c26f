import type { PresetName } from "./description.ts";

export interface OptimizerSettings {
  learningRate: number;
  weightDecay: number;
}

/**
 * `plateau` multiplies the rates by `factor` once validation F1 has not risen for `patience` epochs, and the run
 * keeps its best epoch. `early-stop` ends the run at that point instead. `linear` warms up over a share of the run,
 * falls to zero at its end, and keeps the last step.
 */
export type Schedule =
  | { kind: "plateau"; patience: number; factor: number }
  | { kind: "early-stop"; patience: number }
  | { kind: "linear"; warmUp: number };

/** How a model is optimised. */
export interface Recipe {
  epochs: number;
  /** In pages. */
  batchSize: number;
  /** One AdamW for the text encoder, and one for everything else. */
  text: OptimizerSettings;
  rest: OptimizerSettings;
  /** A third for the last layer, which has far to go when a trained model gains a field. */
  head?: OptimizerSettings;
  schedule: Schedule;
  /** Gradients are scaled down to at most this joint norm. */
  clipNorm?: number;
  /** Batches hold pages of like length, which saves padding. */
  bucket: boolean;
  /** Pages take each other's values. Not for a method that reads images. */
  swapsValues?: boolean;
}

const paper: Recipe = {
  epochs: 33,
  batchSize: 2,
  text: { learningRate: 5e-5, weightDecay: 0.01 },
  rest: { learningRate: 1e-4, weightDecay: 0.005 },
  schedule: { kind: "plateau", patience: 5, factor: 0.1 },
  bucket: false,
};

const quick: Recipe = {
  epochs: 15,
  batchSize: 2,
  text: { learningRate: 4e-4, weightDecay: 0.01 },
  rest: { learningRate: 1.5e-3, weightDecay: 0.02 },
  schedule: { kind: "linear", warmUp: 0.04 },
  clipNorm: 10,
  bucket: true,
};

/** Those of Pala's three methods, from which the others start. */
export const RECIPES: Record<PresetName, Recipe> = { quick, small: paper, paper };

/** A large dataset needs fewer passes than a small one: about this many pages are met in all. */
const PAGES_MET = 5000;
const FEWEST_EPOCHS = 6;

export function sizedFor(recipe: Recipe, pages: number, met = PAGES_MET): Recipe {
  return { ...recipe, epochs: Math.min(recipe.epochs, Math.max(FEWEST_EPOCHS, Math.round(met / pages))) };
}
