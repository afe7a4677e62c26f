import { createReader } from "@kie/read";
import { METHODS, PRESET_NAMES } from "@kie/vibertgrid/codec";
import { Command, Option } from "commander";
import { positiveInteger, positiveNumber, seedNumber } from "./number-options.ts";
import { openDataset } from "./open-dataset.ts";
import { type RunOptions, runTraining } from "./run-training.ts";

async function run(path: string, options: RunOptions): Promise<void> {
  const reader = createReader();
  await runTraining(await openDataset(path, reader), options).finally(reader.close);
}

export function trainCommand(): Command {
  return new Command("train")
    .description("train a model, or go on with the run that is in --out")
    .argument("<dataset>", "a dataset folder, or a folder in SROIE's layout")
    .requiredOption("--out <dir>", "the model's folder")
    .addOption(new Option("--method <name>").choices(METHODS).default("vibertgrid-bilstm-crf"))
    .addOption(new Option("--preset <name>").choices(PRESET_NAMES).default("quick"))
    .option(
      "--encoder <name|dir>",
      "another BERT or RoBERTa encoder: by Hugging Face name or folder; it learns at the paper's rate",
    )
    .option("--epochs <n>", "passes over the training pages (default: the preset's)", positiveInteger)
    .option("--minutes <n>", "finish within this time, on a shorter schedule if need be", positiveNumber)
    .option("--seed <n>", "decides the first weights, the order and the augmentation", seedNumber, 0)
    .action(run);
}
