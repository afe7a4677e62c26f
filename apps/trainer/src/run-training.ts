import { constants } from "node:os";
import type { Dataset } from "@kie/datasets";
import { KieError } from "@kie/document";
import type { TrainOptions } from "@kie/train";
import type { PresetName } from "@kie/vibertgrid";
import { startEngine } from "./start-engine.ts";
import { formatDuration, trainingProgress } from "./training-progress.ts";

export interface RunOptions extends Omit<TrainOptions, "preset" | "recipe"> {
  preset: PresetName;
  /** These two replace the preset's own. */
  encoder?: string;
  epochs?: number;
}

/** The first interrupt lets the run save itself. A second ends the process at once. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"] as const) {
    process.once(name, () => {
      process.exitCode = 128 + constants.signals[name];
      controller.abort(new KieError("interrupted", "Stopped. Repeat the command to go on from here."));
    });
  }
  return controller.signal;
}

/** Trains on native TensorFlow, with progress on standard error. `minutes` count from the start of the process. */
export async function runTraining(dataset: Dataset, { encoder, epochs, ...options }: RunOptions): Promise<void> {
  await startEngine();
  const [{ RECIPES, train }, { PRESETS }] = await Promise.all([import("@kie/train"), import("@kie/vibertgrid")]);
  const { sources, settings } = PRESETS[options.preset];
  const recipe = RECIPES[options.preset];
  // A larger encoder would not survive the rate that suits a tiny one.
  const text = encoder ? RECIPES.paper.text : recipe.text;
  const progress = trainingProgress();
  const summary = await train(dataset, {
    ...options,
    ...progress,
    startedAt: 0,
    preset: { sources: encoder ? { resnet: sources.resnet, encoder } : sources, settings },
    recipe: { ...recipe, text, epochs: epochs ?? recipe.epochs },
    signal: interruption(),
  }).finally(progress.stop);
  const score =
    summary.validationDocuments > 0 ? `, validation F1 ${(100 * summary.validation.strict.f1).toFixed(1)}` : "";
  console.error(
    `Wrote ${options.out}: ${summary.epochs.toFixed(1)} epochs in ${formatDuration(summary.seconds)}${score}.`,
  );
  if (!summary.calibrated)
    console.error("Too few values were held out to calibrate confidence, so all will be marked for review.");
}
