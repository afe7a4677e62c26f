import { cp } from "node:fs/promises";
import { join } from "node:path";
import { MODEL_FILES } from "@kie/extract";
import { folder } from "@kie/model-receipt";
import { createReader } from "@kie/read";
import { Argument, Command } from "commander";
import { runTraining } from "./run-training.ts";

const EPOCHS = 2;

async function rebuild(name: string, { sroie, work }: { sroie: string; work: string }): Promise<void> {
  const { receiptData } = await import("./receipt-data.ts");
  const reader = createReader();
  const out = join(work, name);
  const { dataset, validation } = await receiptData(sroie, work, reader);
  const method = "vibertgrid-bilstm-crf";
  await runTraining(dataset, { out, method, preset: "quick", epochs: EPOCHS, validation, storage: "int8" }).finally(
    reader.close,
  );
  for (const file of Object.values(MODEL_FILES)) await cp(join(out, file), join(folder, file));
  console.error(`Replaced the shipped model in ${folder}.`);
}

export function rebuildCommand(): Command {
  return new Command("rebuild")
    .description("train a shipped model anew, and replace it")
    .addArgument(new Argument("<model>").choices(["receipt"]))
    .requiredOption("--sroie <dir>", "the SROIE data set; only its train split is read")
    .option("--work <dir>", "keeps the generated data and the checkpoints, so that the run can resume", "runs/rebuild")
    .action(rebuild);
}
