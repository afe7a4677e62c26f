import { constants } from "node:os";
import { KieError } from "@kie/document";
import { createReader } from "@kie/read";
import type { Method, PresetName } from "@kie/vibertgrid";
import { METHODS, PRESET_NAMES } from "@kie/vibertgrid/codec";
import { Command, Option } from "commander";
import { positiveInteger, positiveNumber, seedNumber } from "./number-options.ts";
import { openDataset } from "./open-dataset.ts";
import { startEngine } from "./start-engine.ts";
import { formatDuration, trainingProgress } from "./training-progress.ts";

interface Options {
  out: string;
  method: Method;
  preset: PresetName;
  encoder?: string;
  epochs?: number;
  minutes?: number;
  seed: number;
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

async function run(path: string, { encoder, epochs, ...options }: Options): Promise<void> {
  const startedAt = performance.now();
  const reader = createReader();
  const progress = trainingProgress();
  try {
    const dataset = await openDataset(path, reader);
    await startEngine();
    const [{ RECIPES, train }, { PRESETS }] = await Promise.all([import("@kie/train"), import("@kie/vibertgrid")]);
    const { sources, settings } = PRESETS[options.preset];
    const summary = await train(dataset, {
      ...options,
      ...progress,
      startedAt,
      preset: { sources: { ...sources, ...(encoder && { encoder, tokenizer: encoder }) }, settings },
      recipe: { ...RECIPES[options.preset], ...(epochs && { epochs }) },
      signal: interruption(),
    });
    const score =
      summary.validationDocuments > 0 ? `, validation F1 ${(100 * summary.validation.strict.f1).toFixed(1)}` : "";
    progress.log(
      `Wrote ${options.out}: ${summary.epochs.toFixed(1)} epochs in ${formatDuration(summary.seconds)}${score}.`,
    );
    if (!summary.calibrated)
      progress.log("Too few values were held out to calibrate confidence, so all will be marked for review.");
  } finally {
    progress.stop();
    await reader.close();
  }
}

export function trainCommand(): Command {
  return new Command("train")
    .description("train a model, or go on with the run that is in --out")
    .argument("<dataset>", "a dataset folder, or a folder in SROIE's layout")
    .requiredOption("--out <dir>", "the model's folder")
    .addOption(new Option("--method <name>").choices(METHODS).default("vibertgrid-bilstm-crf"))
    .addOption(new Option("--preset <name>").choices(PRESET_NAMES).default("quick"))
    .option("--encoder <name|dir>", "another BERT or RoBERTa encoder: a Hugging Face name, or a folder")
    .option("--epochs <n>", "passes over the training pages (default: the preset's)", positiveInteger)
    .option("--minutes <n>", "finish within this time, on a shorter schedule if need be", positiveNumber)
    .option("--seed <n>", "decides the first weights, the order and the augmentation", seedNumber, 0)
    .action(run);
}
